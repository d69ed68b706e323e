title: Text after a call reaches the client
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Tell the team that the job has failed.
    model:
      - {call: notify, arguments: {text: The job has failed.}}
      - say: Done.
