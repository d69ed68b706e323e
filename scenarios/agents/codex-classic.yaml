title: Twenty turns as Codex has them with functions, a patch tool, namespaces and a search
tags: [agents]
mock: required
modes: [stream]
request: {store: false, tool_choice: auto, parallel_tool_calls: true, reasoning_effort: medium}
raw:
  responses:
    reasoning: {summary: auto}
    text: {verbosity: low}
    stream_options: {include_obfuscation: false}
    prompt_cache_key: 0199a213-81c0-7800-8aa1-bbab2a035a53
    client_metadata: {x-codex-window-id: window-1}
tools:
  exec_command:
    description: Run a command in a shell, and return what it prints.
    strict: false
    parameters:
      type: object
      properties: {cmd: {type: string}, workdir: {type: string}, yield_time_ms: {type: number}, tty: {type: boolean}}
      required: [cmd]
      additionalProperties: false
  update_plan:
    description: Replace the plan. At most one step is in progress.
    strict: false
    parameters:
      type: object
      properties:
        plan:
          type: array
          items:
            type: object
            properties: {step: {type: string}, status: {type: string, enum: [pending, in_progress, completed]}}
            required: [step, status]
            additionalProperties: false
      required: [plan]
      additionalProperties: false
  apply_patch:
    responses:
      type: custom
      name: apply_patch
      description: Change files with a patch. Give it as it is, not as JSON.
      format: {type: grammar, syntax: lark, definition: "start: \"*** Begin\" LINE+ \"*** End\"\nLINE: /[^\\n]*\\n/"}
  tracker:
    responses:
      type: namespace
      name: mcp__tracker
      description: Tools of the bug tracker.
      tools:
        - type: function
          name: find
          description: Find reports by their words.
          strict: false
          parameters: {type: object, properties: {words: {type: string}}, required: [words], additionalProperties: false}
        - type: function
          name: close
          description: Close a report.
          strict: false
          parameters: {type: object, properties: {report: {type: integer}}, required: [report], additionalProperties: false}
  web: {responses: {type: web_search, external_web_access: false}}
turns:
  - items:
      - responses:
          type: message
          role: developer
          content:
            - type: input_text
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
            - {type: input_text, text: "<permissions>You may write below /srv/app, and have no network.</permissions>"}
      - responses:
          type: message
          role: user
          content: [{type: input_text, text: "<environment_context>\n  <cwd>/srv/app</cwd>\n</environment_context>"}]
      - responses: {type: message, role: user, content: [{type: input_text, text: Make the failing tests pass.}]}
    model:
      - think: A plan comes first.
      - {call: update_plan, arguments: {plan: [{step: Run the tests, status: in_progress}, {step: Mend them, status: pending}]}}
  - results: {update_plan: Plan updated}
    model:
      - {think: I will wait for the word., encrypted: true}
      - {say: I have a plan., phase: final_answer}
  - repeat: 6
    turns:
      - user: Mend the next one.
        model:
          - think: The test and its report belong together.
          - {say: I will run the test and find its report., phase: commentary}
          - {call: exec_command, arguments: {workdir: /srv/app, yield_time_ms: 1000, cmd: pytest -x}}
          - {call: find, arguments: {words: KeyError}}
      - results:
          - {call: exec_command, output: "Exit code: 1\nKeyError: 'größe'\n", pad_to: 3000}
          - {call: find, output: [{report: 41, title: The key is wrong}]}
        model:
          - {think: One line has to change., encrypted: true}
          - {call: apply_patch, raw_arguments: "*** Begin\n-    job[\"größe\"]\n+    job[\"size\"]\n*** End"}
      - results: {apply_patch: "Updated app/jobs.py"}
        model:
          - think: That one passes now.
          - {say: One more is mended., phase: final_answer}
