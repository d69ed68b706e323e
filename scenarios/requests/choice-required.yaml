title: "`tool_choice: required` is obeyed"
tags: [extended]
tools:
  get_time: {from: ../_tools.yaml}
turns:
  - user: Say hello.
    request: {tool_choice: required}
    model:
      - call: get_time
