title: White space before a call does not hide it, and a blank reply brings none
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, all-tokens]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - say: "\n\n"
      - {call: get_status, arguments: {job: 382}}
  - after: null
    user: Say nothing.
    model:
      - say: " \n"
