title: The server runs a call once, shows it to both sides, and keeps it in the history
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
  - user: What did you find?
    model:
      - say: I have told you all of it.
  - after: ask # a branch, which runs a tool of its own
    user: And job 900?
    rounds:
      - - {call: get_status, arguments: {job: 900}, returns: job 900 is waiting}
    model:
      - say: It is waiting.
