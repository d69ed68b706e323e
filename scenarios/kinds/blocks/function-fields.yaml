title: Every field of a tool reaches the model
tags: [kinds]
mock: required
headers: {anthropic-beta: "advanced-tool-use-2025-11-20,fine-grained-tool-streaming-2025-05-14"}
tools:
  search_docs:
    messages:
      type: custom
      name: search_docs
      description: Search the runbook.
      input_schema: {type: object, properties: {query: {type: string}}, required: [query], additionalProperties: false}
      strict: true
      input_examples: [{query: how to restart a job}]
      eager_input_streaming: true
turns:
  - user: What does exit code 137 mean?
    model:
      - call: search_docs
        arguments: {query: exit code 137}
  - results: {search_docs: out of memory}
    model:
      - say: The job ran out of memory.
