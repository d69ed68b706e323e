title: A slow call is waited for, and not made again
modes: [stream]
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
      - - {call: restart_job, arguments: {job: 382}, returns: job 382 is running, fault: slow}
    model:
      - say: It runs again.
  - user: What did you find?
    model:
      - say: I have told you all of it.
  - after: ask # a branch, which runs a tool of its own
    user: And job 900?
    rounds:
      - - {call: get_status, arguments: {job: 900}, returns: job 900 is waiting}
    model:
      - say: It is waiting.
