title: A call in which the model ends its turn reads the same in both modes
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Tell the team.
    model:
      - call: notify
        arguments: {text: The nightly job ran out of memory at a quarter past three and was restarted twice.}
    upstream: {fault: gives-up}
