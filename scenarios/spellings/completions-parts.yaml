title: Texts and results in several parts reach the model whole
tags: [agents]
mock: required
tools:
  get_logs: {from: ../_tools.yaml}
turns:
  - items:
      - chat: {role: system, content: [{type: text, text: You look after batch jobs.}, {type: text, text: Answer briefly.}]}
      - chat: {role: user, content: [{type: text, text: Job 382 has failed.}, {type: text, text: Read its log.}]}
      - chat:
          role: assistant
          content: [{type: text, text: I will read it.}, {type: text, text: One moment.}]
          tool_calls: [{id: call_1, type: function, function: {name: get_logs, arguments: '{"job":382}'}}]
      - chat:
          role: tool
          tool_call_id: call_1
          content: [{type: text, text: "line 1: started"}, {type: text, text: "line 2: out of memory"}]
    model:
      - say: It ran out of memory.
  - user: Is there more to do?
    model:
      - say: No, that is all.
