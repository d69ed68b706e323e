title: The advice of a second model stays in the history
tags: [kinds]
mock: required
headers: {anthropic-beta: advisor-tool-2026-03-01}
tools:
  advisor: {messages: {type: advisor_20260301, name: advisor, model: claude-opus-4-7, max_uses: 1, caching: {type: ephemeral}}}
  get_time: {from: ../../_tools.yaml}
turns:
  - user: Plan the repair of job 382.
    model:
      - messages: &call
          {type: server_tool_use, id: srvtoolu_1, name: advisor, input: {}}
      - messages: &result
          {type: advisor_tool_result, tool_use_id: srvtoolu_1, content: {type: advisor_result, text: Give the job more memory first.}}
      - say: It needs more memory.
  - user: What time is it?
    model:
      - call: get_time
  - results: {get_time: "12:30"}
    model:
      - say: It is half past twelve.
  - after: null # the same items as a history that the client brings along
    items:
      - user: Plan the repair of job 382.
      - messages: {role: assistant, content: [*call, *result, {type: text, text: That is done.}]}
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
