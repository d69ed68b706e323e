title: Sixteen branches from one parent run at once, and each is continued
description: The mock holds each reply until all sixteen requests have arrived, then interleaves the streams.
tags: [core, heavy]
tools:
  search_docs: {from: ../_tools.yaml}
turns:
  - user: I will name a topic for you to search. Reply with OK.
    model:
      - say: OK, name the topic.
  - concurrently: 16
    turns:
      - user: Search the runbook for topic
        model:
          - call: search_docs
            arguments: {query: topic}
      - results: {search_docs: found page}
        model:
          - say: See page
