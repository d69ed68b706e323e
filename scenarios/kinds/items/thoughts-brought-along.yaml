title: The thoughts of an open model, which OpenAI itself would refuse, reach such a model in a first turn
tags: [kinds]
mock: required
tools:
  get_status: {from: ../../_tools.yaml}
turns:
  - items:
      - user: How is job 382?
      - responses:
          {type: reasoning, id: rs_1, summary: [], encrypted_content: null, content: [{type: reasoning_text, text: Its state will tell.}]}
      - responses: {type: function_call, id: fc_1, call_id: call_1, name: get_status, arguments: '{"job": 382}'}
      - responses: {type: function_call_output, call_id: call_1, output: the job has failed}
    model:
      - say: It has failed.
  - user: Is there more to do?
    model:
      - say: No, that is all.
