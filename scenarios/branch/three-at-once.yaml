title: Three conversations that overlap stay apart
description: Small enough for a real model, whose tool parser may share state between requests.
tags: [core]
transports: [http, websocket]
modes: [stream]
history: [resent]
tools:
  search_docs: {from: ../_tools.yaml}
turns:
  - concurrently: 3
    turns:
      - user: Search the runbook for topic
        model:
          - call: search_docs
            arguments: {query: topic}
