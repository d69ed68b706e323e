title: Messages in its shortest spelling, with strings as content and a result without any
tags: [agents]
mock: required
tools:
  notify: {messages: {name: notify, description: "", input_schema: {type: object}}}
turns:
  - items:
      - messages: {role: user, content: Good morning.}
      - messages: {role: assistant, content: Good morning to you.}
      - messages: {role: user, content: Tell the team that I am here.}
      - messages: {role: assistant, content: [{type: tool_use, id: toolu_1, name: notify, input: {}}]}
      - messages: {role: user, content: [{type: tool_result, tool_use_id: toolu_1}]}
    model:
      - say: I have told them.
  - user: Is there more to do?
    model:
      - say: No, that is all.
