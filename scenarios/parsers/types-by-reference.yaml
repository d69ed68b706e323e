title: A value keeps the type that its schema gives it through `$ref`
description: Pydantic writes nested models and enums so.
tags: [parsers]
mock: required
history: [resent]
tools:
  schedule:
    description: Schedule a job.
    parameters:
      type: object
      properties:
        priority: {$ref: "#/$defs/Priority"}
        share: {$ref: "#/$defs/Share"}
        limits: {$ref: "#/$defs/Limits"}
      $defs:
        Priority: {type: integer, enum: [10, 20, 30]}
        Share: {type: number}
        Limits: {type: object, properties: {cores: {type: integer}}, required: [cores]}
turns:
  - user: Schedule the job.
    model:
      - {call: schedule, arguments: {priority: 20, share: 0.5, limits: {cores: 16}}}
