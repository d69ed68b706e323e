title: Options that shape the reply reach the model in every turn
tags: [kinds]
mock: required
protocols: [chat]
instructions: Answer in JSON.
tools:
  get_status: {from: ../../_tools.yaml}
raw:
  chat:
    response_format: {type: json_object}
    verbosity: low
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: '{"state": "failed"}'
