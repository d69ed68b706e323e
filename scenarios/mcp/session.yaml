title: An older MCP server is greeted, and gets its session id back
modes: [plain]
history: [resent]
servers:
  jobs:
    style: session
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    rounds:
      - - {call: get_status, arguments: {job: 382}, returns: job 382 has failed}
    model:
      - say: It has failed.
