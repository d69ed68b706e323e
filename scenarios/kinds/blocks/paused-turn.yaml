title: A turn that the vendor pauses says so
tags: [kinds]
mock: required
tools:
  web: {messages: {type: web_search_20250305, name: web_search}}
turns:
  - user: Search for every cause of exit code 137.
    model:
      - say: This will take a while.
      - messages: {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {query: causes of exit code 137}}
    raw_reply: {messages: {stop_reason: pause_turn}}
