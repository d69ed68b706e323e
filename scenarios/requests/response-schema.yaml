title: The schema that the answer has to fit reaches the model
tags: [extended]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
request:
  response_schema:
    type: object
    properties: {verdict: {type: string, enum: [healthy, failed]}}
    required: [verdict]
    additionalProperties: false
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: '{"verdict": "failed"}'
