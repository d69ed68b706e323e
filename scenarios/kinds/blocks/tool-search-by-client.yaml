title: A result that refers to a deferred tool reaches the model, which then calls it
tags: [kinds]
mock: required
headers: {anthropic-beta: advanced-tool-use-2025-11-20}
tools:
  search_docs: {from: ../../_tools.yaml}
  restart_job:
    messages:
      type: custom
      name: restart_job
      description: Restart a job from its last checkpoint.
      input_schema: {type: object, properties: {job: {type: integer}}, required: [job]}
      defer_loading: true
turns:
  - user: Restart job 382.
    model:
      - call: search_docs
        as: search
        arguments: {query: restart}
  - items:
      - messages:
          role: user
          content: [{type: tool_result, tool_use_id: search, content: [{type: tool_reference, tool_name: restart_job}]}]
    model:
      - call: restart_job
        arguments: {job: 382}
  - results: {restart_job: the job is running}
    model:
      - say: It runs again.
