title: Reasoning and a custom call from another server reach the model in a first turn
tags: [kinds]
mock: required
tools:
  patch: {type: custom, description: Change a file.}
turns:
  - items:
      - user: Change the greeting.
      - responses:
          type: reasoning
          id: rs_1
          summary: [{type: summary_text, text: One line has to change.}]
          encrypted_content: gAAAAABhIHRob3VnaHQ=
      - responses: {type: custom_tool_call, id: ctc_1, call_id: call_1, name: patch, input: edit greet.py, status: completed}
      - responses: {type: custom_tool_call_output, call_id: call_1, output: One file was changed.}
    model:
      - say: I have changed it.
  - user: Is there more to do?
    model:
      - say: No, that is all.
