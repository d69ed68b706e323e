title: Reasoning before a call that the server runs goes back to the model in the next pass
servers:
  jobs:
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    rounds:
      - - think: The state of the job will tell.
        - {call: get_status, arguments: {job: 382}, returns: job 382 has failed}
    model:
      - say: It has failed.
