title: A result for a call that was never made is refused, and the parent still works
tags: [errors]
transports: [http, websocket]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results:
      - {call: get_status, output: the job is still queued}
      - {call: {unknown: true}, output: nobody asked for this}
    expect: {rejected: true}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
