title: Text between two calls reaches the client
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  get_status: {from: ../_tools.yaml}
  get_weather: {from: ../_tools.yaml}
turns:
  - user: How is job 382, and what is the weather in Oslo?
    model:
      - {call: get_status, arguments: {job: 382}}
      - say: And now for the weather.
      - {call: get_weather, arguments: {city: Oslo}}
