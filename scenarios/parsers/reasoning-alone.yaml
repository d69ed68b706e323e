title: Reasoning arrives although nothing follows it, or although it is never closed
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, all-tokens]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Think it over.
    model:
      - think: There is nothing to add to that.
  - after: null
    user: Think it over again.
    model:
      - think: Let me begin.
      - say: Here is one part. $model.think_open Another doubt arises
