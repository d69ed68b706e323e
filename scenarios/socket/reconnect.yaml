title: An unstored chain ends with its connection, and goes on from the resent history
tags: [state]
transports: [websocket]
request: {store: false}
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - id: ask
    user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - reconnect: true
  - results: {get_status: the job is still queued}
    expect: {rejected: true}
  - after: ask
    results: {get_status: the job has failed}
    model:
      - say: It has failed.
  - user: Answer again, in one word.
    model:
      - say: Failed.
