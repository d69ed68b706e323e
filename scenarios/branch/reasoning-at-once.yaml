title: Streams that overlap keep their reasoning, text and calls apart
description: A parser whose state is shared between requests mistakes one for another, but only under load.
tags: [extended]
mock: required
modes: [stream]
history: [resent]
tools:
  search_docs: {from: ../_tools.yaml}
turns:
  - concurrently: 4
    turns:
      - user: Search the runbook for topic
        model:
          - think: The runbook is the place to look for topic
          - say: I will search for topic
          - call: search_docs
            arguments: {query: topic}
