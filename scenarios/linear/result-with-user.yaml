title: A result and a user message in one turn reach the model in that order
tags: [core]
history: [chained, resent, conversation]
transports: [http, websocket]
tools:
  get_status: {from: ../_tools.yaml}
  get_logs: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    user: Now get the logs of job 382.
    model:
      - call: get_logs
        arguments: {job: 382}
  - results: {get_logs: ran out of memory}
    user: Sum that up in a few words.
    model:
      - say: Too little memory.
