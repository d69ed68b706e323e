title: Search results reach the model from a message and from a result
tags: [kinds]
mock: required
tools:
  search_docs: {from: ../../_tools.yaml}
turns:
  - items:
      - messages:
          role: user
          content:
            - type: search_result
              source: https://runbook.example.com/137
              title: Exit codes
              content: [{type: text, text: 137 is a kill for lack of memory.}]
            - {type: text, text: How do I mend this?}
    model:
      - call: search_docs
        as: search
        arguments: {query: more memory}
  - items:
      - messages:
          role: user
          content:
            - type: tool_result
              tool_use_id: search
              content:
                - type: search_result
                  source: https://runbook.example.com/memory
                  title: Memory
                  content: [{type: text, text: Raise the limit in the file of the job.}]
    model:
      - say: Raise its limit.
  - user: Is there more to do?
    model:
      - say: No, that is all.
