title: Compacting right after a result leaves no orphan, and a WebSocket starts a new chain from it
tags: [extended]
modes: [stream]
history: [resent]
transports: [http, websocket]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    compact: true
    model:
      - say: So far we found that job 382 failed.
  - user: Tell me the state of the job in one word.
    model:
      - say: Failed.
