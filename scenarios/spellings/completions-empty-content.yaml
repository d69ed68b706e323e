title: A message with calls may have empty content, or none
tags: [agents]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
  get_logs: {from: ../_tools.yaml}
turns:
  - items:
      - chat: {role: user, name: operator, content: Why did job 382 fail?}
      - chat:
          role: assistant
          content: ""
          reasoning_content: ""
          tool_calls: [{id: call_1, type: function, function: {name: get_status, arguments: '{"job":382}'}}]
      - chat: {role: tool, tool_call_id: call_1, content: the job has failed}
      - chat:
          role: assistant
          tool_calls: [{id: call_2, type: function, function: {name: get_logs, arguments: '{"job":382}'}}]
      - chat: {role: tool, tool_call_id: call_2, content: out of memory}
    model:
      - say: It ran out of memory.
  - user: Is there more to do?
    model:
      - say: No, that is all.
