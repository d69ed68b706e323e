title: A result of a million characters arrives whole
tags: [extended, heavy]
modes: [plain]
tools:
  get_logs: {from: ../_tools.yaml}
turns:
  - user: Get the logs of job 382.
    model:
      - call: get_logs
        arguments: {job: 382}
  - results:
      - {call: get_logs, output: "The log:", pad_to: 1000000}
    model:
      - say: That is a long log.
  - user: Thank you.
    model:
      - say: You are welcome.
