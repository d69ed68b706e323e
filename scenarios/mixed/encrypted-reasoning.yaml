title: Reasoning that has no readable text goes back to the model
tags: [extended]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - {think: hidden, encrypted: true}
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
