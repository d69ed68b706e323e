title: A value keeps the type that its schema gives it through `const`, `enum`, `anyOf`, `oneOf` or `allOf`
tags: [parsers]
mock: required
history: [resent]
tools:
  schedule:
    description: Schedule a job.
    parameters:
      type: object
      properties:
        version: {const: 12}
        priority: {enum: [10, 20, 30]}
        retries: {anyOf: [{type: integer}, {type: "null"}]}
        share: {oneOf: [{type: number}, {type: boolean}]}
        cores: {allOf: [{type: integer}, {minimum: 1}]}
turns:
  - user: Schedule the job.
    model:
      - {call: schedule, arguments: {version: 12, priority: 20, retries: 45, share: 0.5, cores: 16}}
