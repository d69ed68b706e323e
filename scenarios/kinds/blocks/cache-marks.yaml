title: Each mark for the cache stays on its tool, text, call or result
tags: [kinds]
mock: required
tools:
  get_status:
    messages:
      name: get_status
      description: Get the current state of a job.
      input_schema: {type: object, properties: {job: {type: integer}}, required: [job]}
      cache_control: {type: ephemeral, ttl: 1h}
turns:
  - raw:
      messages:
        system:
          - {type: text, text: You look after batch jobs.}
          - {type: text, text: Answer briefly., cache_control: {type: ephemeral, ttl: 1h}}
    items:
      - messages:
          role: user
          content:
            - {type: text, text: The cluster has forty machines., cache_control: {type: ephemeral}}
            - {type: text, text: How is job 382?}
    model:
      - call: get_status
        as: status
        arguments: {job: 382}
    raw_reply:
      messages:
        usage: {cache_creation_input_tokens: 1200, cache_creation: {ephemeral_5m_input_tokens: 200, ephemeral_1h_input_tokens: 1000}}
  - items:
      - messages:
          role: user
          content: [{type: tool_result, tool_use_id: status, content: the job has failed, cache_control: {type: ephemeral}}]
    model:
      - say: It has failed.
  - after: null
    raw: {messages: {cache_control: {type: ephemeral}}}
    items:
      - user: How is job 17?
      - messages:
          role: assistant
          content: [{type: tool_use, id: toolu_1, name: get_status, input: {job: 17}, cache_control: {type: ephemeral}}]
      - messages:
          role: user
          content:
            - type: tool_result
              tool_use_id: toolu_1
              content: [{type: text, text: the job is running, cache_control: {type: ephemeral}}]
    model:
      - say: It is running.
  - user: Thank you.
    raw: {messages: {cache_control: {type: ephemeral}}}
    model:
      - say: You are welcome.
