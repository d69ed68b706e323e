title: Each turn offers the model the tools that it declares
tags: [extended]
mock: required
modes: [plain]
turns:
  - user: How is job 382?
    tools:
      get_status: {from: ../_tools.yaml}
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
    model:
      - call: get_logs
        arguments: {job: 382}
