title: A first request that meets a 503 is sent again as it was, or the error is told
tags: [trouble]
history: [resent]
instructions: Answer briefly.
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - user: What is the weather in Oslo?
    model:
      - {call: get_weather, arguments: {city: Oslo}}
    upstream: {status: 503}
