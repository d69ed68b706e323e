title: Twenty turns as Claude Code has them, with cache marks, reminders, thinking and deferred tools
tags: [agents]
mock: required
modes: [stream]
headers:
  anthropic-beta: claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,advanced-tool-use-2025-11-20
request: {max_output_tokens: 32000, reasoning_effort: high}
raw:
  messages:
    thinking: {type: adaptive, budget_tokens: null}
    context_management: {edits: [{type: clear_thinking_20251015, keep: all}]}
    metadata: {user_id: '{"device_id":"d1","session_id":"s1"}'}
    system:
      - {type: text, text: "x-anthropic-billing-header: cc_version=2.1.0; cc_entrypoint=cli;"}
      - {type: text, text: You are an agent in a terminal., cache_control: {type: ephemeral}}
      - type: text
        cache_control: {type: ephemeral}
        text: |
          You are a coding agent in the user's checkout. Work until the task is done, and say what you changed.

          # How to work
          - Read before you write. Search with `rg`, and open only the files that matter.
          - Before a group of calls, say in a sentence what you are about to do.
          - Keep changes small, and in the style of the code around them. Do not mend what you were not asked to.
          - Never run a command that deletes the user's work, such as `git reset --hard`.
          - After a change, run the tests that cover it. If one fails, find out why before you change the test.

          # How to answer
          - Be brief. Name files as `path/to/file.py:12`, and put commands in backticks.
          - Say what you did not check. Do not paste a file that you have just written.
tools:
  Bash:
    messages:
      name: Bash
      description: Run a command in a shell, and return what it prints.
      input_schema:
        $schema: https://json-schema.org/draft/2020-12/schema
        type: object
        properties: {command: {type: string}, timeout: {type: number, maximum: 600000}}
        required: [command]
        additionalProperties: false
  Read:
    messages:
      name: Read
      description: Read a file, with the numbers of its lines.
      input_schema:
        $schema: https://json-schema.org/draft/2020-12/schema
        type: object
        properties: {file_path: {type: string}, offset: {type: integer, minimum: 0}}
        required: [file_path]
        additionalProperties: false
  Edit:
    messages:
      name: Edit
      description: Replace a text that a file has once.
      input_schema:
        $schema: https://json-schema.org/draft/2020-12/schema
        type: object
        properties: {file_path: {type: string}, old_string: {type: string}, new_string: {type: string}, replace_all: {type: boolean, default: false}}
        required: [file_path, old_string, new_string]
        additionalProperties: false
  Grep:
    messages:
      name: Grep
      description: Search files for a pattern.
      input_schema:
        $schema: https://json-schema.org/draft/2020-12/schema
        type: object
        properties: {pattern: {type: string}, "-i": {type: boolean}, output_mode: {enum: [content, count], type: string}}
        required: [pattern]
        additionalProperties: false
  ToolSearch:
    messages:
      name: ToolSearch
      description: Load a deferred tool by its name.
      input_schema:
        $schema: https://json-schema.org/draft/2020-12/schema
        type: object
        properties: {query: {type: string}}
        required: [query]
        additionalProperties: false
  mcp__tracker__close_report:
    messages:
      name: mcp__tracker__close_report
      description: Close a report in the bug tracker.
      input_schema:
        $schema: https://json-schema.org/draft/2020-12/schema
        type: object
        properties: {report: {type: integer}}
        required: [report]
        additionalProperties: false
      defer_loading: true
turns:
  - items:
      - messages:
          role: user
          content:
            - {type: text, text: "<system-reminder>\nThe checkout is /srv/app.\n</system-reminder>\n"}
            - {type: text, text: Make the failing tests pass., cache_control: {type: ephemeral}}
      - messages: {role: system, content: [{type: text, text: "Deferred tools: mcp__tracker__close_report"}], output_config: {effort: high}}
    model:
      - think: I will need the tracker.
      - {call: ToolSearch, as: search, arguments: {query: "select:mcp__tracker__close_report"}}
  - items:
      - messages:
          role: user
          content:
            - {type: tool_result, tool_use_id: search, content: [{type: tool_reference, tool_name: mcp__tracker__close_report}]}
    model:
      - think: Now I have all that I need.
      - say: I am ready.
  - repeat: 6
    turns:
      - user: Mend the next one.
        model:
          - think: The test and the code belong together.
          - say: I will run the test and read the code.
          - {call: Bash, as: test, arguments: {command: pytest -x}}
          - {call: Read, as: code, arguments: {file_path: /srv/app/jobs.py}}
      - items:
          - messages:
              role: user
              content:
                - {type: tool_result, tool_use_id: test, is_error: true, content: "Exit code 1\nKeyError: 'größe'"}
                - {type: tool_result, tool_use_id: code, content: "12\treturn job[\"größe\"]\n"}
                - {type: text, text: "<system-reminder>Keep the list of tasks up to date.</system-reminder>"}
        model:
          - think: One line has to change.
          - {call: Edit, arguments: {file_path: /srv/app/jobs.py, old_string: "job[\"größe\"]", new_string: "job[\"size\"]"}}
          - {call: mcp__tracker__close_report, arguments: {report: 41}}
      - results: {Edit: The file was updated., mcp__tracker__close_report: closed}
        model:
          - think: That one passes now.
          - say: One more is mended.
