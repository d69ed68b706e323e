title: The model's 500 reaches the client as an outage, and the parent still works
tags: [errors]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job is still queued}
    upstream: {status: 500}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
