title: No call is run beyond `max_tool_calls`
protocols: [responses]
servers:
  jobs:
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - user: Mend job 382.
    raw: {responses: {max_tool_calls: 1}}
    rounds:
      - - {call: get_status, arguments: {job: 382}, returns: job 382 has failed}
      - - {call: restart_job, arguments: {job: 382}, forbidden: true}
    model:
      - say: I could only look.
