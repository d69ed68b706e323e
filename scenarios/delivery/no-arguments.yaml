title: A call whose arguments never come has `{}`
tags: [delivery]
modes: [stream]
history: [resent]
deliveries: [blank-arguments]
tools:
  get_time: {from: ../_tools.yaml}
turns:
  - user: What time is it?
    model:
      - call: get_time
  - results: {get_time: half past twelve}
    model:
      - say: It is 12:30.
