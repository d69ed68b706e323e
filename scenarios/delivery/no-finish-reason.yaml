title: A stream that ends without a finish reason gets the right one, or an error
tags: [delivery]
modes: [stream]
history: [resent]
deliveries: [no-finish-reason]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - after: null
    user: Good morning.
    model:
      - say: Good morning to you.
