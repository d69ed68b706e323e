title: The words of a second span of reasoning arrive, and its markers do not
description: The second span may be read as reasoning or as text.
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, all-tokens]
tools:
  notify: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - think: Let me begin.
      - say: Here is one part. $model.think_open Another doubt arises. $model.think_close Finally the conclusion.
  - after: null
    user: How is job 917?
    model:
      - think: Let me begin.
      - say: Looking now. $model.think_open Another doubt arises. $model.think_close
      - {call: get_status, arguments: {job: 917}}
