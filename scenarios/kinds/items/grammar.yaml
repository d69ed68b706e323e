title: A custom tool keeps its grammar, can be demanded, and may answer in parts
tags: [kinds]
mock: required
tools:
  patch:
    responses:
      type: custom
      name: patch
      description: Change a file.
      format: {type: grammar, syntax: lark, definition: "start: \"edit \" LINE+\nLINE: /[^\\n]+\\n/"}
  locate:
    responses:
      type: custom
      name: locate
      description: Find a job by its number.
      format: {type: grammar, syntax: regex, definition: "^job number [0-9]{1,6}$"}
turns:
  - user: Change the greeting.
    request: {tool_choice: {name: patch}}
    model:
      - call: patch
        as: edit
        raw_arguments: "edit greet.py\nprint(\"hello\")\n"
  - items:
      - responses:
          type: custom_tool_call_output
          call_id: edit
          output: [{type: input_text, text: "Took 0.1 seconds\n"}, {type: input_text, text: One file was changed.}]
    model:
      - say: I have changed it.
  - user: Is there more to do?
    model:
      - say: No, that is all.
