title: A chain of fifty turns loses nothing
description: Catches stores that read one page of history, or walk only so many parents back.
tags: [core, heavy]
history: [chained, resent, conversation]
modes: [plain]
tools:
  search_docs: {from: ../_tools.yaml}
turns:
  - repeat: 25
    turns:
      - user: Search the runbook for topic
        model:
          - call: search_docs
            arguments: {query: topic}
      - results: {search_docs: found page}
        model:
          - say: See page
