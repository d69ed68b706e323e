title: A call that the model drafts in its reasoning costs neither the later words nor the real call
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  notify: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - think: I could write $model.call but nobody asked for any message.
      - {call: get_status, arguments: {job: 382}}
