format: 1
known:
  - rule: history.item-lost
    reason: "Reasoning is dropped, as José found."
    cases:
      - "mixed/*"
      - "scenario[responses-stream-chained]"
  - {rule: stream.sequence, cases: "*", reason: 1.10}
