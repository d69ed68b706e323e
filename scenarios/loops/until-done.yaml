title: A tool loop runs until the model stops, with a tool's error fed back
tags: [core]
transports: [http, websocket]
modes: [stream]
tools:
  get_status: {from: ../_tools.yaml}
  get_logs: {from: ../_tools.yaml}
turns:
  - user: Get the status of job 382, then its logs, and tell me what you found.
    model:
      - call: get_status
        arguments: {job: 382}
    loop:
      answers:
        get_status: the job has failed
        get_logs: {output: the log is not readable, error: true}
      then:
        - - call: get_logs
            arguments: {job: 382}
        - - say: It failed, and I cannot see why.
      max_turns: 5
    expect: {ended_by: model}
