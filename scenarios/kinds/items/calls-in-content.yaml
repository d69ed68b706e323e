title: A call among the parts of an assistant message, as some clients resend it, is carried or refused
description: The model takes a result without its call, so its refusal cannot hide that the call was lost.
tags: [kinds]
mock: lenient
history: [resent]
tools:
  search_docs: {from: ../../_tools.yaml}
turns:
  - items:
      - user: What does exit code 137 mean?
      - responses:
          role: assistant
          content:
            - {type: output_text, text: I will look.}
            - {type: function_call, call_id: call_1, name: search_docs, arguments: '{"query": "causes of exit code 137"}'}
      - responses: {type: function_call_output, call_id: call_1, output: a kill for lack of memory}
    model:
      - say: The job ran out of memory.
    expect: {rejected: optional}
