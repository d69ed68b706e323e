title: A first turn with a result that answers nothing is refused
tags: [errors]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - results:
      - {call: {unknown: true}, output: nobody asked for this}
    user: How is job 382?
    expect: {rejected: true}
