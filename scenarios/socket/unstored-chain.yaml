title: "A tool loop with `store: false` is chained on one WebSocket"
tags: [state]
transports: [websocket]
history: [chained]
request: {store: false}
tools:
  get_status: {from: ../_tools.yaml}
  get_logs: {from: ../_tools.yaml}
turns:
  - user: Get the status of job 382. If it failed, get its logs.
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - call: get_logs
        arguments: {job: 382}
  - results: {get_logs: ran out of memory}
    model:
      - say: It ran out of memory.
  - after: null
    user: This is a new conversation. Reply with OK.
    model:
      - say: OK.
