title: Options that manage the context reach the model in every turn
tags: [kinds]
mock: required
protocols: [messages]
headers: {anthropic-beta: context-management-2025-06-27}
tools:
  get_status: {from: ../../_tools.yaml}
raw:
  messages:
    context_management:
      edits: [{type: clear_tool_uses_20250919, keep: {type: tool_uses, value: 3}, exclude_tools: [get_status]}]
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: '{"state": "failed"}'
