title: A system message after a result does not come between the result and its call
tags: [extended, found]
mock: required
modes: [plain]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    system: From now on, answer in French.
    model:
      - say: Il a échoué.
