title: A call that the token limit cuts off is marked as cut off, and reads the same in both modes
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Tell the team.
    request: {max_output_tokens: 256}
    model:
      - call: notify
        arguments: {text: The nightly job ran out of memory at a quarter past three and was restarted twice.}
    upstream: {fault: token-limit}
