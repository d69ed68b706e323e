title: "`parallel_tool_calls: false` is obeyed"
tags: [extended]
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - user: Get the weather in Oslo and in Lima, both at once.
    request: {parallel_tool_calls: false}
    model:
      - call: get_weather
        arguments: {city: Oslo}
