title: Of two calls in one turn, the server runs its own and leaves the other to the client
tools:
  notify: {from: ../_tools.yaml}
servers:
  jobs:
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - id: ask
    user: Check job 382 and tell the team.
    model:
      - {call: get_status, arguments: {job: 382}, returns: job 382 has failed}
      - {call: notify, arguments: {text: I am checking job 382.}}
  - results: {notify: the team was told}
    rounds:
      - - {call: get_logs, arguments: {job: 382}, returns: out of memory}
    model:
      - say: It ran out of memory.
  - after: ask
    results: {notify: nobody is there}
    model:
      - say: It has failed, and nobody knows.
