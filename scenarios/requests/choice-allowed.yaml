title: A list of allowed tools is obeyed
tags: [extended]
modes: [plain]
tools:
  get_weather: {from: ../_tools.yaml}
  get_time: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: What is the weather in Oslo?
    request: {tool_choice: {allow: [get_time, get_status], mode: required}}
    model:
      - call: get_time
