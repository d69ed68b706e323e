title: A call to a strict tool fits the tool's schema
tags: [extended]
modes: [plain]
tools:
  cancel_job:
    description: Cancel a job.
    strict: true
    parameters: {type: object, properties: {job: {type: integer}}, required: [job], additionalProperties: false}
turns:
  - user: Cancel job 382.
    model:
      - call: cancel_job
        arguments: {job: 382}
