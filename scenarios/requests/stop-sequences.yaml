title: Stop sequences reach the model
tags: [extended]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
request:
  stop: [END OF REPORT, "###"]
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
