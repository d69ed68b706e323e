title: A system message may withdraw a tool in the middle of a conversation
tags: [kinds]
mock: required
headers: {anthropic-beta: mid-conversation-tool-changes-2026-07-01}
tools:
  get_time: {from: ../../_tools.yaml}
  restart_job: {from: ../../_tools.yaml}
turns:
  - user: What time is it?
    items:
      - messages: {role: system, content: [{type: tool_removal, tool: {type: tool_reference, name: restart_job}}]}
    model:
      - call: get_time
  - results: {get_time: "12:30"}
    model:
      - say: It is half past twelve.
