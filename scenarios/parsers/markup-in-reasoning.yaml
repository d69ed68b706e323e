title: A call that the model drafts in its reasoning costs neither the later words nor the real call
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - think: >-
          I could write <tool_call>{"name": "get_status", "arguments": {"job": 1}}</tool_call> or
          [get_status(job=1)], but that is the wrong job.
      - {call: get_status, arguments: {job: 382}}
