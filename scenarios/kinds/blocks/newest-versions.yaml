title: The newest versions of Anthropic's hosted tools are offered with their settings
tags: [kinds]
mock: required
tools:
  web_search: {messages: {type: web_search_20260318, name: web_search, response_inclusion: excluded}}
  web_fetch: {messages: {type: web_fetch_20260318, name: web_fetch, url_sources: {user_input: {type: all}}}}
  code_execution: {messages: {type: code_execution_20260521, name: code_execution}}
  advisor: {messages: {type: advisor_20260301, name: advisor, model: claude-opus-5, max_tokens: 2048}}
turns:
  - user: Reply with OK.
    model:
      - say: OK.
  - user: Once more.
    model:
      - say: OK again.
