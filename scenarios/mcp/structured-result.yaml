title: An MCP result that has only structured content reaches the model
modes: [plain]
history: [resent]
servers:
  jobs:
    style: structured
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    rounds:
      - - {call: get_status, arguments: {job: 382}, returns: {state: failed, reason: out of memory}}
    model:
      - say: It has failed.
