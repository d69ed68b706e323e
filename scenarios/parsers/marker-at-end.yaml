title: A text that ends in the marker which opens a call brings no call
description: A parser may use the marker up. Each turn has the marker of another family of models.
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, all-tokens]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: How does a call begin in format 1?
    model:
      - say: It begins with <tool_call>
  - after: null
    user: How does a call begin in format 2?
    model:
      - say: It begins with [TOOL_CALLS]
  - after: null
    user: How does a call begin in format 3?
    model:
      - say: It begins with <|python_tag|>
  - after: null
    user: How does a call begin in format 4?
    model:
      - say: It begins with <｜tool▁calls▁begin｜>
  - after: null
    user: How does a call begin in format 5?
    model:
      - say: It begins with <|tool_calls_section_begin|>
  - after: null
    user: How does a call begin in format 6?
    model:
      - say: It begins with <function=
