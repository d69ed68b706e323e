title: Tools that Anthropic defines and the client runs are offered, called and answered
tags: [kinds]
mock: required
headers: {anthropic-beta: "computer-use-2025-11-24,context-management-2025-06-27"}
tools:
  bash: {messages: {type: bash_20250124, name: bash}}
  editor: {messages: {type: text_editor_20250728, name: str_replace_based_edit_tool, max_characters: 10000}}
  memory: {messages: {type: memory_20250818, name: memory}}
  screen:
    messages:
      {type: computer_20251124, name: computer, display_width_px: 1280, display_height_px: 800, display_number: 1, enable_zoom: true}
turns:
  - user: Look at the logs.
    request: {tool_choice: {name: bash}}
    model:
      - call: bash
        arguments: {command: ls logs}
  - results: {bash: job-382.log}
    model:
      - call: str_replace_based_edit_tool
        arguments: {command: view, path: logs/job-382.log}
      - call: memory
        arguments: {command: view, path: /memories}
  - results: {str_replace_based_edit_tool: out of memory, memory: no notes yet}
    model:
      - say: The job ran out of memory.
