title: The client is told of an MCP server that cannot be reached
servers:
  jobs:
    down: true
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - say: I cannot tell.
