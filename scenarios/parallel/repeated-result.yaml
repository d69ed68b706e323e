title: Two results for one call are refused, or both reach the model
tags: [errors]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results:
      - {call: get_status, output: the job is running}
      - {call: get_status, output: the job has failed}
    model:
      - say: It has just failed.
    expect: {rejected: optional}
