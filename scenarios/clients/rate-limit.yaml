title: A request with results that meets a 429 is sent again as it was, or the error is told
tags: [trouble]
history: [resent]
instructions: Answer briefly.
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - user: What is the weather in Oslo?
    model:
      - {call: get_weather, arguments: {city: Oslo}}
  - results: {get_weather: heavy snow all day}
    model:
      - say: It snows in Oslo.
    upstream: {status: 429}
