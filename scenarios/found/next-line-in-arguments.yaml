title: U+0085 in a call's arguments ends no line of a stream
description: Python's `splitlines` breaks there. The event is then dropped, and the call can arrive with `{}` and no error.
tags: [extended, found]
mock: required
modes: [stream]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Pass my note on.
    model:
      - call: notify
        arguments: {text: "\u0085"}
