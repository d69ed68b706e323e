title: The vendor's clock and its reminders stay in the history
tags: [kinds]
mock: required
tools:
  clock: {responses: {type: clock}}
turns:
  - items:
      - responses: {type: reasoning_deadline, id: rd_1, deadline: "2026-12-31T13:00:00Z", reason: activated}
      - responses: {type: current_time_reminder, id: ctr_1, current_time: "2026-12-31T12:00:00Z"}
      - user: How long has job 382 been running? It began at noon.
      - responses: {type: clock_call, id: clk_1, call_id: call_1}
      - responses: {type: clock_call_output, id: clko_1, call_id: call_1, output: "2026-12-31T12:30:00Z"}
      - user: Go on from here.
    model:
      - say: For half an hour.
  - user: Thank you.
    model:
      - say: You are welcome.
