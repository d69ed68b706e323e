title: Calls that the model makes at once are each run once, and keep their own results
servers:
  jobs:
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - id: ask
    user: How are jobs 17 and 382?
    rounds:
      - - {call: get_status, arguments: {job: 17}, returns: job 17 is running}
        - {call: get_status, arguments: {job: 382}, returns: job 382 has failed}
        - {call: get_logs, arguments: {job: 382}, returns: "out of memory in \"étape 2\"\nkilled"}
    model:
      - say: One runs, and one ran out of memory.
  - user: What did you find?
    model:
      - say: I have told you all of it.
  - after: ask # a branch, which runs a tool of its own
    user: And job 900?
    rounds:
      - - {call: get_status, arguments: {job: 900}, returns: job 900 is waiting}
    model:
      - say: It is waiting.
