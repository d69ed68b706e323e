title: Three tool turns in a row keep every call and result
tags: [core]
history: [chained, resent, conversation]
transports: [http, websocket]
tools:
  get_status: {from: ../_tools.yaml}
  get_logs: {from: ../_tools.yaml}
  restart_job: {from: ../_tools.yaml}
turns:
  - user: Get the status of job 382. If it failed, get its logs, and then restart it.
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - call: get_logs
        arguments: {job: 382}
  - results: {get_logs: ran out of memory}
    model:
      - call: restart_job
        arguments: {job: 382}
  - results: {restart_job: restarted just now}
    model:
      - say: It is running again.
