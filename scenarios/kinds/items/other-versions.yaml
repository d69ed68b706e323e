title: Each other version of a hosted tool is offered, and can be demanded
tags: [kinds]
mock: required
turns:
  - after: null
    tools: &tools1
      web: {responses: {type: web_search_preview, search_content_types: [text, image]}}
    raw: {responses: {tool_choice: {type: web_search_preview}}}
    user: Reply with OK.
    model:
      - say: OK.
  - user: Once more.
    tools: *tools1
    model:
      - say: OK again.
  - after: null
    tools: &tools2
      web: {responses: {type: web_search_preview_2025_03_11}}
    raw: {responses: {tool_choice: {type: web_search_preview_2025_03_11}}}
    user: Reply with OK.
    model:
      - say: OK.
  - user: Once more.
    tools: *tools2
    model:
      - say: OK again.
  - after: null
    tools: &tools3
      web: {responses: {type: web_search_2025_08_26}}
    user: Reply with OK.
    model:
      - say: OK.
  - user: Once more.
    tools: *tools3
    model:
      - say: OK again.
  - after: null
    tools: &tools4
      screen: {responses: {type: computer_use_preview, environment: browser, display_width: 1280, display_height: 800}}
    raw: {responses: {tool_choice: {type: computer_use_preview}}}
    user: Reply with OK.
    model:
      - say: OK.
  - user: Once more.
    tools: *tools4
    model:
      - say: OK again.
