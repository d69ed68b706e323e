title: Reasoning before a call and before a text stays apart from both
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - think: The tool can tell me that.
      - {call: get_status, arguments: {job: 382}}
  - results: {get_status: the job has failed}
    model:
      - think: I should pass that on.
      - say: It has failed.
