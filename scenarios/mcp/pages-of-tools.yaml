title: The tools on every page of an MCP server's list are offered
modes: [plain]
history: [resent]
servers:
  jobs:
    style: pages
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    rounds:
      - - {call: get_status, arguments: {job: 382}, returns: job 382 is running}
    model:
      - say: It is running.
