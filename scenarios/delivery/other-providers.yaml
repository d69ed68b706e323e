title: Calls arrive whole as other providers stream them
tags: [delivery]
modes: [stream]
history: [resent]
deliveries:
  [spaced, nulls, blank-ids, filter-chunk, running-usage, usage-in-halves, id-in-each, index-from-one, no-deltas,
   empty-final-output, never-streams]
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Get the weather in Tromsø and the status of job 382, both at once.
    model:
      - call: get_weather
        arguments: {city: Tromsø}
      - call: get_status
        arguments: {job: 382}
  - results: {get_weather: snow, get_status: failed}
    model:
      - say: It snows, and the job failed.
