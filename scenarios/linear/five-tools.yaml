title: A pipeline of five different tools
tags: [core]
tools:
  get_status: {from: ../_tools.yaml}
  get_logs: {from: ../_tools.yaml}
  search_docs: {from: ../_tools.yaml}
  restart_job: {from: ../_tools.yaml}
  notify: {from: ../_tools.yaml}
turns:
  - user: "For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."
    model:
      - call: get_status
        arguments: {job: 51}
  - results: {get_status: the job has failed}
    model:
      - call: get_logs
        arguments: {job: 51}
  - results: {get_logs: no space left on disk}
    model:
      - call: search_docs
        arguments: {query: full disk}
  - results: {search_docs: a restart clears scratch files}
    model:
      - call: restart_job
        arguments: {job: 51}
  - results: {restart_job: restarted just now}
    model:
      - call: notify
        arguments: {text: Job 51 is back}
  - results: {notify: the note was delivered}
    model:
      - say: All five steps are done.
