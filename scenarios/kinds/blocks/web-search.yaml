title: A search by the vendor can be demanded, and keeps its settings, results and citations
tags: [kinds]
mock: required
tools:
  web:
    messages:
      type: web_search_20250305
      name: web_search
      max_uses: 3
      allowed_domains: [runbook.example.com]
      user_location: {type: approximate, country: NO, timezone: Europe/Oslo}
  get_time: {from: ../../_tools.yaml}
turns:
  - user: What does exit code 137 mean?
    request: {tool_choice: {name: web_search}}
    model:
      - messages: &call
          {type: server_tool_use, id: srvtoolu_1, name: web_search, caller: {type: direct}, input: {query: what exit code 137 means}}
      - messages: &result
          type: web_search_tool_result
          tool_use_id: srvtoolu_1
          content:
            - {type: web_search_result, url: "https://runbook.example.com/137", title: Exit codes, encrypted_content: RXFnZm, page_age: null}
      - say: "The runbook says: "
      - messages:
          type: text
          text: the job ran out of memory.
          citations:
            - type: web_search_result_location
              url: https://runbook.example.com/137
              title: Exit codes
              cited_text: 137 is a kill for lack of memory.
              encrypted_index: RW84Qm
    raw_reply: {messages: {usage: {server_tool_use: {web_search_requests: 1, web_fetch_requests: 0}}}}
  - user: What time is it?
    model:
      - call: get_time
  - results: {get_time: "12:30"}
    model:
      - say: It is half past twelve.
  - after: null # the same items as a history that the client brings along
    items:
      - user: What does exit code 137 mean?
      - messages: {role: assistant, content: [*call, *result, {type: text, text: That is done.}]}
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
