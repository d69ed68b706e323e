title: Every text block of an MCP result reaches the model
modes: [plain]
history: [resent]
servers:
  jobs:
    style: parts
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - user: Get the logs of job 382.
    rounds:
      - - {call: get_logs, arguments: {job: 382}, returns: "started at noon\nout of memory\nexit code 137"}
    model:
      - say: It ran out of memory.
