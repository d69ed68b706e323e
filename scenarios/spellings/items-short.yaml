title: Responses in its shortest spelling, with a string as the input and no type on a message
tags: [agents]
mock: required
tools:
  get_time: {responses: {type: function, name: get_time}}
turns:
  - user: What time is it?
    raw: {responses: {instructions: ""}}
    model:
      - call: get_time
  - results: {get_time: "12:30"}
    items:
      - responses: {role: user, content: And in an hour?}
    model:
      - say: Half past one.
  - after: null
    items:
      - responses: {role: system, content: Answer briefly.}
      - responses: {role: user, content: Good morning.}
      - responses: {role: assistant, content: Good morning to you.}
      - responses: {role: user, content: How are you?}
      - responses: {role: assistant, content: [{type: output_text, text: I am well.}]}
      - responses: {role: user, content: What time is it?}
      - responses: {role: assistant, content: ""}
      - responses: {type: function_call, call_id: call_1, name: get_time, arguments: "{}"}
      - responses: {type: function_call_output, call_id: call_1, output: "09:15"}
    model:
      - say: A quarter past nine.
