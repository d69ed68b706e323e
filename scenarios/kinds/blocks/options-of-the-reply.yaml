title: Options that shape the reply reach the model in every turn
tags: [kinds]
mock: required
protocols: [messages]
headers: {anthropic-beta: "structured-outputs-2025-11-13,task-budgets-2026-03-13"}
tools:
  get_status: {from: ../../_tools.yaml}
raw:
  messages:
    top_k: 40
    output_config: {task_budget: {type: tokens, total: 50000}}
    output_format:
      type: json_schema
      schema: {type: object, properties: {state: {type: string}}, required: [state], additionalProperties: false}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: '{"state": "failed"}'
