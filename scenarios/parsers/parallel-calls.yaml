title: Three calls in one turn stay apart and in order, two of them to one tool
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  get_status: {from: ../_tools.yaml}
  get_weather: {from: ../_tools.yaml}
turns:
  - user: How are jobs 382 and 917, and what is the weather in Oslo?
    model:
      - {call: get_status, as: first, arguments: {job: 382}}
      - {call: get_status, as: second, arguments: {job: 917}}
      - {call: get_weather, arguments: {city: Oslo}}
  - results: {first: the first has failed, second: the second is running, get_weather: it rains all day}
    model:
      - say: One has failed, one is running, and it rains.
