title: A stray marker, or a call that lacks one, costs no words and brings no call that the model did not write
description: A parser may mend such a call, give it as text, or drop it.
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, all-tokens]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Is the job done?
    model:
      - say: Everything finished. $model.call_close Nothing remains open.
  - after: null
    user: Is there more to do?
    model:
      - say: Everything finished. $model.call_open$model.call_close Nothing remains open.
  - after: null
    user: Tell the team.
    model:
      - say: $model.unclosed_call
  - after: null
    user: Tell the team once more.
    model:
      - say: $model.unopened_call
