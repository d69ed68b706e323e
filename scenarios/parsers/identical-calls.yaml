title: Two calls that are alike both arrive with ids of their own, also after one without arguments
description: With `all-tokens`, one step of the engine holds several whole calls.
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, all-tokens]
tools:
  get_status: {from: ../_tools.yaml}
  get_time: {from: ../_tools.yaml}
turns:
  - user: Look at job 382 twice.
    model:
      - {call: get_status, as: first, arguments: {job: 382}}
      - {call: get_status, as: second, arguments: {job: 382}}
  - after: null
    user: What time is it, and how is job 917?
    model:
      - call: get_time
      - {call: get_status, arguments: {job: 917}}
