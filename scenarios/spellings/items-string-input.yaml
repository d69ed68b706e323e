title: A string as the whole input is a user message, also after a stored turn
tags: [agents]
mock: required
protocols: [responses]
history: [chained]
tools:
  get_time: {from: ../_tools.yaml}
turns:
  - user: Good morning.
    raw: {responses: {input: Good morning.}}
    model:
      - say: Good morning to you.
  - user: What time is it?
    raw: {responses: {input: What time is it?}}
    model:
      - call: get_time
