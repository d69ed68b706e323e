title: Turns that are word for word the same are all kept
description: Catches stores and caches that take equal items for one.
tags: [extended]
history: [chained, resent, conversation]
transports: [http, websocket]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - &ask
    user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - &answer
    results: {get_status: still running}
    model:
      - say: It is still running.
  - *ask
  - *answer
  - *ask
