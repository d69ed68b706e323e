title: A custom tool keeps its grammar, and can be demanded
tags: [kinds]
mock: required
tools:
  locate:
    chat:
      type: custom
      custom:
        name: locate
        description: Find a job by its number.
        format: {type: grammar, grammar: {syntax: regex, definition: "^job number [0-9]{1,6}$"}}
turns:
  - user: Find job 382.
    request: {tool_choice: {name: locate}}
    model:
      - call: locate
        raw_arguments: job number 382
  - results: {locate: on node-7}
    model:
      - say: It is on node-7.
