title: Each other version of a tool that Anthropic defines is offered
tags: [kinds]
mock: required
turns:
  - after: null
    tools: &tools1
      bash: {messages: {type: bash_20241022, name: bash}}
      str_replace_editor: {messages: {type: text_editor_20241022, name: str_replace_editor}}
      computer: {messages: {type: computer_20241022, name: computer, display_width_px: 1280, display_height_px: 800}}
    user: Reply with OK.
    model:
      - say: OK.
  - user: Once more.
    tools: *tools1
    model:
      - say: OK again.
  - after: null
    tools: &tools2
      str_replace_editor: {messages: {type: text_editor_20250124, name: str_replace_editor}}
      computer: {messages: {type: computer_20250124, name: computer, display_width_px: 1280, display_height_px: 800}}
      tool_search_tool_bm25: {messages: {type: tool_search_tool_bm25, name: tool_search_tool_bm25}}
    user: Reply with OK.
    model:
      - say: OK.
  - user: Once more.
    tools: *tools2
    model:
      - say: OK again.
  - after: null
    tools: &tools3
      str_replace_based_edit_tool: {messages: {type: text_editor_20250429, name: str_replace_based_edit_tool}}
      tool_search_tool_regex: {messages: {type: tool_search_tool_regex, name: tool_search_tool_regex}}
    user: Reply with OK.
    model:
      - say: OK.
  - user: Once more.
    tools: *tools3
    model:
      - say: OK again.
  - after: null
    tools: &tools4
      web_search: {messages: {type: web_search_20260209, name: web_search, blocked_domains: [rumours.example.com]}}
      web_fetch: {messages: {type: web_fetch_20260209, name: web_fetch}}
    user: Reply with OK.
    model:
      - say: OK.
  - user: Once more.
    tools: *tools4
    model:
      - say: OK again.
  - after: null
    tools: &tools5
      web_fetch: {messages: {type: web_fetch_20260309, name: web_fetch, use_cache: false}}
      tool_search_tool_regex: {messages: {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex}}
    user: Reply with OK.
    model:
      - say: OK.
  - user: Once more.
    tools: *tools5
    model:
      - say: OK again.
