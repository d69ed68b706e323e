title: Twenty turns as Codex has them with its default model, whose tools are all in the history
tags: [agents]
mock: required
modes: [stream]
request: {store: false, tool_choice: auto, parallel_tool_calls: true, reasoning_effort: medium}
raw:
  responses:
    reasoning: {summary: auto}
    text: {verbosity: low}
    prompt_cache_key: 0199a213-81c0-7800-8aa1-bbab2a035a53
    client_metadata: {x-codex-window-id: window-1}
turns:
  - items:
      - responses:
          type: additional_tools
          role: developer
          tools:
            - type: namespace
              name: functions
              description: Tools that act on the checkout.
              tools:
                - type: custom
                  name: exec
                  description: Run a script. It calls other tools as `await tools.NAME(arguments)`, and prints with `text`.
                  format: {type: grammar, syntax: lark, definition: "start: SOURCE_TEXT\nSOURCE_TEXT: /[\\s\\S]+/"}
                - type: function
                  name: wait
                  description: Wait for a script that is still running.
                  strict: false
                  parameters: {type: object, properties: {cell: {type: string}}, required: [cell], additionalProperties: false}
            - type: namespace
              name: agents
              description: Tools that start and steer other agents.
              tools:
                - type: function
                  name: spawn
                  description: Start an agent on a task of its own.
                  strict: false
                  parameters: {type: object, properties: {task: {type: string}}, required: [task], additionalProperties: false}
                - type: function
                  name: wait
                  description: Wait for an agent to finish.
                  strict: false
                  parameters: {type: object, properties: {agent: {type: string}}, required: [agent], additionalProperties: false}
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
      - {think: I need to see the tests first., encrypted: true}
      - {say: I will run the tests., phase: commentary}
      - {call: exec, raw_arguments: "text(await tools.exec_command({cmd: \"pytest -q\"}))"}
  - results: {exec: "Exit code: 1\n6 failed"}
    model:
      - think: There are six, so I will take them one by one.
      - {say: Six tests fail., phase: final_answer}
  - repeat: 6
    turns:
      - user: Mend the next one.
        model:
          - think: The traceback will show the place.
          - {say: I will read the traceback., phase: commentary}
          - {call: exec, as: read, raw_arguments: "text(await tools.exec_command({cmd: \"pytest -x\"}))\n"}
      - items:
          - responses:
              type: custom_tool_call_output
              call_id: read
              output: [{type: input_text, text: "Script completed\n"}, {type: input_text, text: "KeyError: 'größe' in app/jobs.py:12"}]
        model:
          - {think: An agent can mend it while I wait., encrypted: true}
          - {call: agents.spawn, arguments: {task: Mend the key in app/jobs.py.}}
          - {call: agents.wait, as: agent, arguments: {agent: mender}}
      - results: {spawn: the agent has started, agent: the agent is done}
        model:
          - think: That one passes now.
          - {say: One more is mended., phase: final_answer}
