title: A tool loop goes on from a compacted history
tags: [extended]
modes: [plain]
tools:
  get_status: {from: ../_tools.yaml}
  get_logs: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
  - compact: true
    model:
      - say: So far we found that job 382 failed.
  - user: Now get the logs of job 382.
    model:
      - call: get_logs
        arguments: {job: 382}
  - results: {get_logs: ran out of memory}
    model:
      - say: It ran out of memory.
