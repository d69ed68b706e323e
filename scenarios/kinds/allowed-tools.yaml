title: A list of allowed tools and a developer message reach the model in every turn, streamed too
tags: [kinds]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
  get_logs: {from: ../_tools.yaml}
  restart_job: {from: ../_tools.yaml}
request: {tool_choice: {allow: [get_status, get_logs]}}
turns:
  - developer: Change nothing.
    user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
