title: Responses as an SDK dumps its objects, with every optional field null or empty
tags: [agents]
mock: required
tools:
  get_status:
    responses:
      type: function
      name: get_status
      description: null
      parameters: {type: object, properties: {job: {type: integer}}, required: [job]}
      strict: null
  get_time: {responses: {type: function, name: get_time, description: "", parameters: {type: object, properties: {}}, strict: false}}
raw: {responses: {include: [], metadata: {}, tool_choice: auto}}
turns:
  - items:
      - responses: {type: message, role: system, content: [{type: input_text, text: Answer briefly.}]}
      - responses: {type: message, role: user, status: completed, content: [{type: input_text, text: How is job 382?}]}
      - responses: {type: reasoning, id: rs_1, summary: [], content: null, encrypted_content: gAAAAABhIHRob3VnaHQ=}
      - responses:
          type: message
          id: msg_1
          role: assistant
          status: completed
          phase: null
          content: [{type: output_text, text: I will look., annotations: [], logprobs: []}]
      - responses:
          {type: function_call, id: fc_1, call_id: call_1, name: get_status, arguments: '{"job": 382}', status: completed}
      - responses: {type: function_call_output, id: null, call_id: call_1, output: the job has failed, status: completed}
    model:
      - say: It has failed.
  - user: Is there more to do?
    model:
      - say: No, that is all.
