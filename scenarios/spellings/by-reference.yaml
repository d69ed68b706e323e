title: Earlier output that goes back as references to its items reaches the model whole
tags: [agents]
mock: required
resend: by-reference
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - think: The state will tell.
      - say: I will look.
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
  - user: Is there more to do?
    model:
      - say: No, that is all.
