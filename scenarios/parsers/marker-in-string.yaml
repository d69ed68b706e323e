title: The markers around a call, inside a string argument, are a part of that string
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Tell the team how a call ends.
    model:
      - call: notify
        arguments:
          text: Look for $model.call_markers in the output.
