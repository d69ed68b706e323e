title: Reasoning arrives whether it is a summary or the thoughts themselves
tags: [delivery]
history: [resent]
deliveries: [summary-only, content-only]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - think: The state of the job will tell.
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: failed}
    model:
      - say: It has failed.
