title: A call that the model quotes as code is not made, and an open quote does not hide a real call
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, all-tokens]
tools:
  notify: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: What does a call look like?
    model:
      - say: One would write `$model.call` whenever somebody needs telling.
  - after: null
    user: How is job 382?
    model:
      - say: 'It''s the 5" job, or `job'
      - {call: get_status, arguments: {job: 382}}
