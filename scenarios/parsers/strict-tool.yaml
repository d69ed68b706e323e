title: The arguments of a strict tool are bound to its schema, and come through the parser
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  cancel_job:
    description: Cancel a job.
    strict: true
    parameters: {type: object, properties: {job: {type: integer}}, required: [job], additionalProperties: false}
turns:
  - user: Cancel job 382.
    model:
      - {call: cancel_job, arguments: {job: 382}}
