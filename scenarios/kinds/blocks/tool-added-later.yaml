title: A system message may add a deferred tool in the middle of a conversation
tags: [kinds]
mock: required
headers: {anthropic-beta: mid-conversation-tool-changes-2026-07-01}
tools:
  get_time: {from: ../../_tools.yaml}
  restart_job:
    messages:
      name: restart_job
      description: Restart a job from its last checkpoint.
      input_schema: {type: object, properties: {job: {type: integer}}, required: [job]}
      defer_loading: true
turns:
  - user: Restart job 382.
    items:
      - messages: {role: system, content: [{type: tool_addition, tool: {type: tool_reference, name: restart_job}}]}
    model:
      - call: restart_job
        arguments: {job: 382}
  - results: {restart_job: the job is running}
    model:
      - say: It runs again.
