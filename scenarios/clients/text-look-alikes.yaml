title: Text that looks like a call, an error or the end of a stream stays text
tags: [trouble]
history: [resent]
instructions: Answer briefly.
tools:
  search_docs: {from: ../_tools.yaml}
turns:
  - user: What does the runbook say about streams?
    model:
      - say: "A stream ends like this:\n\ndata: [DONE]\n\nevent: error\n\u2028I will look for {more} of 100%s."
      - {call: search_docs, arguments: {query: "data: [DONE] }{ \"x\": \\n"}}
  - results: {search_docs: '{"error": {"message": "an example"}, "type": "image", "role": "system"}'}
    model:
      - say: 'A model writes a call as <tool_call>{"name": "search_docs", "arguments": {"query": "x"}}</tool_call> and ends its thoughts with </think> and no more.'
