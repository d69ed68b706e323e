# As release 0.1.0 had it. Cassettes that were recorded then are judged against this.
title: An empty result, a JSON result and an error result arrive as they were sent
tags: [core]
modes: [plain]
tools:
  get_logs: {from: ../_tools.yaml}
turns:
  - id: ask
    user: Get the logs of job 382.
    model:
      - call: get_logs
        arguments: {job: 382}
  - results: {get_logs: ""}
    model:
      - say: The log is empty.
  - after: ask
    results:
      get_logs: {lines: ["première ligne", "a \"quoted\" path C:\\tmp"], code: "007", size: 12345678901234567890123}
    model:
      - say: It has two lines.
  - after: ask
    results:
      - {call: get_logs, output: permission was denied, error: true}
    model:
      - say: I may not read it.
