title: A call whose connection breaks is not made again, and does not look like a success
servers:
  jobs:
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - id: ask
    user: How is job 382?
    rounds:
      - - {call: get_status, arguments: {job: 382}, returns: job 382 has failed}
    model:
      - say: It has failed.
  - user: Restart it.
    rounds:
      - - {call: restart_job, arguments: {job: 382}, returns: the connection was lost, fault: reset}
    model:
      - say: I do not know whether it runs.
  - after: ask
    user: What did you find?
    model:
      - say: It has failed, as I said.
