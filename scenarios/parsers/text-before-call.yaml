title: Text before a call reaches the client whole, and goes back to the model
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - say: "Let me look, since 3 < 5 [roughly]:"
      - {call: get_status, arguments: {job: 382}}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
