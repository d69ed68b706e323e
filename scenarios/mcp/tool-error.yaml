title: An error of the tool reaches the model and the client
servers:
  jobs:
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - id: ask
    user: Restart job 382.
    rounds:
      - - {call: restart_job, arguments: {job: 382}, returns: job 382 is locked by another user, error: true}
    model:
      - say: It is locked.
  - user: What did you find?
    model:
      - say: I have told you all of it.
  - after: ask # a branch, which runs a tool of its own
    user: And job 900?
    rounds:
      - - {call: get_status, arguments: {job: 900}, returns: job 900 is waiting}
    model:
      - say: It is waiting.
