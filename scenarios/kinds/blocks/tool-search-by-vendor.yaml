title: A deferred tool is found by the vendor, and then called
tags: [kinds]
mock: required
tools:
  search: {messages: {type: tool_search_tool_bm25_20251119, name: tool_search_tool_bm25}}
  restart_job:
    messages:
      name: restart_job
      description: Restart a job from its last checkpoint.
      input_schema: {type: object, properties: {job: {type: integer}}, required: [job]}
      defer_loading: true
turns:
  - user: Restart job 382.
    model:
      - messages: &call
          {type: server_tool_use, id: srvtoolu_1, name: tool_search_tool_bm25, input: {query: restart a failed job}}
      - messages: &result
          type: tool_search_tool_result
          tool_use_id: srvtoolu_1
          content: {type: tool_search_tool_search_result, tool_references: [{type: tool_reference, tool_name: restart_job}]}
      - call: restart_job
        arguments: {job: 382}
  - results: {restart_job: the job is running}
    model:
      - say: It runs again.
  - after: null # the same items as a history that the client brings along
    items:
      - user: Find a way to restart jobs.
      - messages: {role: assistant, content: [*call, *result, {type: text, text: There is a tool for it.}]}
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
