title: The client searches for tools when the model asks, and the model calls what was found
tags: [kinds]
mock: required
tools:
  get_time: {from: ../../_tools.yaml}
  search:
    responses:
      type: tool_search
      execution: client
      description: Search for further tools by what they do.
      parameters: {type: object, properties: {query: {type: string, description: What the tool has to do.}}, required: [query]}
turns:
  - user: Restart job 382.
    model:
      - &search
        responses:
          {type: tool_search_call, id: tsc_1, call_id: call_1, execution: client, status: completed, arguments: {query: restart a failed job}}
  - items:
      - &found
        responses:
          type: tool_search_output
          call_id: call_1
          execution: client
          status: completed
          tools:
            - type: function
              name: restart_job
              description: Restart a job from its last checkpoint.
              parameters: {type: object, properties: {job: {type: integer}}, required: [job]}
              strict: false
              defer_loading: true
    model:
      - call: restart_job
        arguments: {job: 382}
  - results: {restart_job: the job is running}
    model:
      - say: It runs again.
  - after: null # the same items as a history that the client brings along
    items:
      - user: Find a way to restart jobs.
      - *search
      - *found
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
