title: A deferred tool is found by the vendor, and then called
tags: [kinds]
mock: required
tools:
  search: {responses: {type: tool_search}}
  restart_job:
    responses: &deferred
      type: function
      name: restart_job
      description: Restart a job from its last checkpoint.
      parameters: {type: object, properties: {job: {type: integer}}, required: [job]}
      strict: false
      defer_loading: true
turns:
  - user: Restart job 382.
    model:
      - responses:
          {type: tool_search_call, id: tsc_1, call_id: null, execution: server, status: completed, arguments: {paths: [restart_job]}}
      - responses: {type: tool_search_output, id: tso_1, call_id: null, execution: server, status: completed, tools: [*deferred]}
      - call: restart_job
        arguments: {job: 382}
  - results: {restart_job: the job is running}
    model:
      - say: It runs again.
