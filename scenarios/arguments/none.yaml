title: A call without arguments has `{}`, and can be sent back
tags: [core]
tools:
  get_time: {from: ../_tools.yaml}
turns:
  - user: What time is it?
    model:
      - call: get_time
  - results: {get_time: half past twelve}
    model:
      - say: It is 12:30.
