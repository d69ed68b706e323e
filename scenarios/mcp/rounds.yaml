title: Each pass of the model sees the calls, results and text of those before it
servers:
  jobs:
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - id: ask
    user: Mend job 382.
    rounds:
      - - say: I will look at it first.
        - {call: get_status, arguments: {job: 382}, returns: job 382 has failed}
      - - {call: get_logs, arguments: {job: 382}, returns: the network was down}
      - - say: That has passed.
        - {call: restart_job, arguments: {job: 382}, returns: job 382 is running}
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
