title: A tool of a type that Chat does not have is handed on or refused, and crashes nothing
tags: [kinds]
mock: required
tools:
  code: {chat: {type: code_interpreter, container: {type: auto}}}
  get_time: {from: ../../_tools.yaml}
turns:
  - user: Reply with OK.
    model:
      - say: OK.
    expect: {rejected: optional}
