title: "`tool_choice: none` is obeyed"
tags: [extended]
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - user: What is the weather in Oslo?
    request: {tool_choice: none}
    model:
      - say: I cannot look that up.
