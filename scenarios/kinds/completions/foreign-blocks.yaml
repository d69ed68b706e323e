title: Calls and results in the blocks of Messages, as some editors send them, are carried or refused
tags: [kinds]
mock: required
tools:
  search_docs: {from: ../../_tools.yaml}
turns:
  - items:
      - user: What does exit code 137 mean?
      - chat:
          role: assistant
          content: [{type: text, text: I will look.}, {type: tool_use, id: toolu_1, name: search_docs, input: {query: causes of exit code 137}}]
      - chat:
          role: user
          content: [{type: tool_result, tool_use_id: toolu_1, content: a kill for lack of memory}, {type: text, text: Go on.}]
    model:
      - say: The job ran out of memory.
    expect: {rejected: optional}
