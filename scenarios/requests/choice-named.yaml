title: A `tool_choice` that names a tool is obeyed
tags: [extended]
tools:
  get_weather: {from: ../_tools.yaml}
  get_time: {from: ../_tools.yaml}
turns:
  - user: What is the weather in Oslo?
    request: {tool_choice: {name: get_time}}
    model:
      - call: get_time
