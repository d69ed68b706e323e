title: A text that ends in the marker which opens a call brings no call
description: A parser may use the marker up.
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, all-tokens]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: How does a call begin?
    model:
      - say: It begins with $model.call_open
