title: A branch sees its ancestors and nothing of its sibling
tags: [core]
transports: [http, websocket]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - id: ask
    user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - id: first
    results: {get_status: crashed during the night}
    model:
      - say: Sadly, it has crashed.
  - after: ask
    results: {get_status: running without trouble}
    model:
      - say: Happily, it is running.
  - after: first
    user: Answer again, in one word.
    model:
      - say: Crashed.
