title: Reasoning arrives when the model's server has the other name for its field
tags: [delivery]
history: [resent]
deliveries: [reasoning-field]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - think: The tool can tell me.
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
