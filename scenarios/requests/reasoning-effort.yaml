title: The reasoning effort reaches the model
tags: [extended]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
request:
  reasoning_effort: low
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
