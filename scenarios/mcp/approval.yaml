title: A call is run only once the client has approved it, and never if it is denied
servers:
  jobs:
    approval: true
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - id: ask
    user: Restart job 382.
    model:
      - {call: restart_job, arguments: {job: 382}, returns: job 382 is running}
  - approve: true
    model:
      - say: It runs again.
  - user: What did you do?
    model:
      - say: I restarted it.
  - after: ask
    approve: false
    model:
      - say: I have left it alone.
