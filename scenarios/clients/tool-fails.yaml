title: The only tool of a reply fails, and the model tries another
tags: [trouble]
history: [resent]
instructions: Answer briefly.
tools:
  get_logs: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Why did job 382 stop?
    model:
      - {call: get_logs, arguments: {job: 382}}
  - results:
      - {call: get_logs, output: the log is not readable, error: true}
    model:
      - {call: get_status, arguments: {job: 382}}
  - results: {get_status: it ran out of memory}
    model:
      - say: It ran out of memory.
