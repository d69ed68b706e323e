title: The markers of reasoning, inside a string argument, are a part of that string
description: An agent meets this when it edits a parser or a prompt.
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, all-tokens]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Tell the team how reasoning is marked.
    model:
      - think: I will spell both markers out.
      - {call: notify, arguments: {text: It stands between $model.think_open and $model.think_close in the output.}}
