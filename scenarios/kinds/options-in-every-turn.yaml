title: Limits, sampling options and a strict tool reach the model in every turn, streamed too
tags: [kinds]
mock: required
tools:
  get_status:
    description: Get the current state of a job.
    strict: true
    parameters: {type: object, properties: {job: {type: integer}}, required: [job], additionalProperties: false}
request: {max_output_tokens: 777, parallel_tool_calls: false}
turns:
  - user: How is job 382?
    request: {temperature: 0.25}
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    request: {temperature: 0.25}
    model:
      - say: It has failed.
  - after: null
    user: Is job 382 well?
    request: {top_p: 0.75}
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    request: {top_p: 0.75}
    model:
      - say: It has failed.
