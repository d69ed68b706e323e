title: Forty calls with results of 10,000 characters each stay in the history
description: Catches limits on the whole history that neither many small turns nor one large result reach.
tags: [extended, heavy]
mock: required
modes: [stream]
tools:
  search_docs: {from: ../_tools.yaml}
turns:
  - repeat: 5
    turns:
      - user: Read eight more pages of the runbook.
        model:
          - {call: search_docs, as: memory, arguments: {query: memory}}
          - {call: search_docs, as: disks, arguments: {query: disks}}
          - {call: search_docs, as: queues, arguments: {query: queues}}
          - {call: search_docs, as: locks, arguments: {query: locks}}
          - {call: search_docs, as: quotas, arguments: {query: quotas}}
          - {call: search_docs, as: alerts, arguments: {query: alerts}}
          - {call: search_docs, as: backups, arguments: {query: backups}}
          - {call: search_docs, as: restarts, arguments: {query: restarts}}
      - results:
          - {call: memory, output: "On memory:", pad_to: 10000}
          - {call: disks, output: "On disks:", pad_to: 10000}
          - {call: queues, output: "On queues:", pad_to: 10000}
          - {call: locks, output: "On locks:", pad_to: 10000}
          - {call: quotas, output: "On quotas:", pad_to: 10000}
          - {call: alerts, output: "On alerts:", pad_to: 10000}
          - {call: backups, output: "On backups:", pad_to: 10000}
          - {call: restarts, output: "On restarts:", pad_to: 10000}
        model:
          - say: I have read them.
