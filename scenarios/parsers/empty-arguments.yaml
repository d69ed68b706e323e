title: A call without arguments has an empty object, and an empty string stays one
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  get_time: {from: ../_tools.yaml}
  notify: {from: ../_tools.yaml}
turns:
  - user: What time is it?
    model:
      - call: get_time
  - results: {get_time: it is a quarter past three}
    model:
      - {call: notify, arguments: {text: ""}}
