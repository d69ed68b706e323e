title: Reasoning, text and a call stay apart where they share chunks
tags: [delivery]
modes: [stream]
deliveries: [shared-chunk, whole, empty-calls]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - think: The tool can tell me that.
      - say: I will look that up now.
      - call: get_status
        arguments: {job: 382}
