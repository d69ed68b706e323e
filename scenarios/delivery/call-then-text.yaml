title: Text that a Chat server streams after a call stays out of the call
tags: [delivery]
modes: [stream]
history: [resent]
deliveries: [calls-first]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
      - say: I have asked for its state.
