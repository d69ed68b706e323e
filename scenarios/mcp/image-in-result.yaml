title: An MCP result with an image reaches the model
modes: [plain]
history: [resent]
servers:
  jobs:
    style: image
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    rounds:
      - - {call: get_status, arguments: {job: 382}, returns: the chart shows its memory}
    model:
      - say: Its memory stays level.
