title: Results that are JSON of every type reach the model
description: Gemini takes a result only as an object, and Bedrock as text or as an object.
tags: [extended]
mock: required
history: [resent]
modes: [plain]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: Get the status of the jobs 1 to 5, all at once.
    model:
      - {call: get_status, as: list, arguments: {job: 1}}
      - {call: get_status, as: number, arguments: {job: 2}}
      - {call: get_status, as: nothing, arguments: {job: 3}}
      - {call: get_status, as: object, arguments: {job: 4}}
      - {call: get_status, as: wrapped, arguments: {job: 5}}
  - results:
      list: '["queued", "running"]'
      number: "42"
      nothing: "null"
      object: '{"state": "failed", "tries": 3}'
      wrapped: '{"result": "done"}'
    model:
      - say: One of them failed.
