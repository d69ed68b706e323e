title: Every field of a function reaches the model
tags: [kinds]
mock: required
tools:
  get_status:
    responses:
      type: function
      name: get_status
      description: Get the current state of a job.
      parameters: {type: object, properties: {job: {type: integer}}, required: [job], additionalProperties: false}
      strict: true
      output_schema: {type: object, properties: {state: {type: string, description: How far the job has come.}}}
      allowed_callers: [direct]
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: {state: failed}}
    model:
      - say: It has failed.
