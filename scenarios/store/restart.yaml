title: A chain goes on after the target is restarted
tags: [state]
modes: [plain]
protocols: [responses]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - restart: true
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
