title: Chat as an SDK dumps its objects, with every optional field null or empty
tags: [agents]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
  get_time: {chat: {type: function, function: {name: get_time, description: ""}}}
raw: {chat: {n: 1, frequency_penalty: 0.0, presence_penalty: 0.0, tool_choice: auto}}
turns:
  - items:
      - user: Good morning.
      - chat:
          {role: assistant, content: Good morning to you., refusal: null, annotations: [], audio: null, function_call: null, tool_calls: null}
      - user: How is job 382?
      - chat:
          role: assistant
          content: null
          refusal: null
          annotations: []
          audio: null
          function_call: null
          tool_calls: [{id: call_1, type: function, index: 0, function: {name: get_status, arguments: '{"job": 382}'}}]
      - chat: {role: tool, tool_call_id: call_1, name: get_status, content: the job has failed}
    model:
      - say: It has failed.
  - user: Is there more to do?
    model:
      - say: No, that is all.
