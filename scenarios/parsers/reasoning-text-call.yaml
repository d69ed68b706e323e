title: Reasoning, then a text, then a call stay apart, and go back to the model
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
      - say: Let me look that up for you.
      - {call: get_status, arguments: {job: 382}}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
