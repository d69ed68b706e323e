title: An answer that stops at the token limit ends the task, or is continued
tags: [trouble]
history: [resent]
instructions: Answer briefly.
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - user: What is the weather in Oslo?
    model:
      - {call: get_weather, arguments: {city: Oslo}}
  - results: {get_weather: rain until the evening}
    model:
      - say: It is safe to go out without a coat, if you wait until the rain has ended in the evening.
    upstream: {fault: token-limit, in: text}
