title: A call that `tool_choice` demands is enforced, and comes through the parser
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  get_status: {from: ../_tools.yaml}
  get_weather: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    request: {tool_choice: required}
    model:
      - {call: get_status, arguments: {job: 382}}
  - user: What is the weather in Oslo?
    after: null
    request: {tool_choice: {name: get_weather}}
    model:
      - {call: get_weather, arguments: {city: Oslo}}
