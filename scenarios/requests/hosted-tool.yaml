title: A tool that the server would have to run is offered or refused, not dropped
tags: [extended]
mock: required
modes: [plain]
tools:
  web_search: {type: web_search}
  get_time: {from: ../_tools.yaml}
turns:
  - user: Reply with OK.
    model:
      - say: OK.
