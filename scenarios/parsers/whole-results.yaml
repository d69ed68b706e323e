title: Results with markup, with several lines, as JSON and of some length reach the prompt unchanged
tags: [parsers]
mock: required
history: [resent]
modes: [plain]
tools:
  get_logs: {from: ../_tools.yaml}
turns:
  - id: ask
    user: "Get the logs of job 382.\n\nIs x < y && \"z\" in them?"
    model:
      - {call: get_logs, arguments: {job: 382}}
  - results: {get_logs: "Traceback of the Linker:\n\n    if (a < b && c) { say(\"it's\"); }\n\tC:\\tmp\\new <b>&amp;</b> {{ end }}"}
    model:
      - say: The linker has failed.
  - after: ask
    results:
      get_logs: {state: failed at the linker, tries: 4711, hosts: [{name: builder-seven}]}
    model:
      - say: It was tried often.
  - after: ask
    results:
      - {call: get_logs, output: "The whole log of the job:", pad_to: 12000}
    model:
      - say: That is a long log.
