title: A page that the vendor fetches, and one that it cannot, stay in the history
tags: [kinds]
mock: required
headers: {anthropic-beta: web-fetch-2025-09-10}
tools:
  fetch: {messages: {type: web_fetch_20250910, name: web_fetch, max_content_tokens: 5000, citations: {enabled: true}}}
  get_time: {from: ../../_tools.yaml}
turns:
  - user: Read the runbook on exit code 137.
    model:
      - messages: &call1
          {type: server_tool_use, id: srvtoolu_1, name: web_fetch, input: {url: "https://runbook.example.com/old"}}
      - messages: &result1
          {type: web_fetch_tool_result, tool_use_id: srvtoolu_1, content: {type: web_fetch_tool_result_error, error_code: url_not_accessible}}
      - messages: &call2
          {type: server_tool_use, id: srvtoolu_2, name: web_fetch, input: {url: "https://runbook.example.com/137"}}
      - messages: &result2
          type: web_fetch_tool_result
          tool_use_id: srvtoolu_2
          content:
            type: web_fetch_result
            url: https://runbook.example.com/137
            retrieved_at: "2026-01-05T10:30:00Z"
            content:
              type: document
              title: Exit codes
              citations: {enabled: true}
              source: {type: text, media_type: text/plain, data: 137 is a kill for lack of memory.}
      - say: The job ran out of memory.
  - user: What time is it?
    model:
      - call: get_time
  - results: {get_time: "12:30"}
    model:
      - say: It is half past twelve.
  - after: null # the same items as a history that the client brings along
    items:
      - user: Read the runbook on exit code 137.
      - messages: {role: assistant, content: [*call1, *result1, *call2, *result2, {type: text, text: That is done.}]}
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
