title: A text that only starts or ends like a call stays a text
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Where is that written?
    model:
      - say: "[1] It is in the runbook."
  - user: And as JSON?
    model:
      - say: '{"chapter": 4, "page": 17}'
  - user: Which sign is for less?
    model:
      - say: The sign is <
