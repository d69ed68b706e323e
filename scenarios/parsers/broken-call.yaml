title: A call whose value is never closed is not run with other arguments, and a whole call after it arrives
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, all-tokens]
tools:
  notify: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Tell the team, and look at job 382.
    model:
      - say: $model.broken_call
      - {call: get_status, arguments: {job: 382}}
