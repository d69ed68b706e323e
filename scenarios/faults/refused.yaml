title: The model's 400 reaches the client as the client's error, and the parent still works
tags: [errors]
transports: [http, websocket]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job is still queued}
    upstream: {status: 400}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
