title: A search by the vendor keeps its settings, its record and its citations
tags: [kinds]
mock: required
tools:
  web:
    responses:
      type: web_search
      external_web_access: false
      search_context_size: low
      filters: {allowed_domains: [runbook.example.com]}
      user_location: {type: approximate, country: NO, timezone: Europe/Oslo}
  get_time: {from: ../../_tools.yaml}
raw: {responses: {max_tool_calls: 3}}
turns:
  - user: What does exit code 137 mean?
    raw: {responses: {include: [web_search_call.action.sources]}}
    model:
      - &call
        responses:
          type: web_search_call
          id: ws_1
          status: completed
          action: {type: search, query: what exit code 137 means, sources: [{type: url, url: "https://runbook.example.com/137"}]}
      - responses:
          type: message
          id: msg_1
          role: assistant
          status: completed
          content:
            - type: output_text
              text: The job ran out of memory.
              logprobs: []
              annotations:
                - {type: url_citation, url: "https://runbook.example.com/137", title: Exit codes, start_index: 0, end_index: 26}
  - user: What time is it?
    model:
      - call: get_time
  - results: {get_time: "12:30"}
    model:
      - say: It is half past twelve.
  - after: null # the same items as a history that the client brings along
    items:
      - user: What does exit code 137 mean?
      - *call
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
