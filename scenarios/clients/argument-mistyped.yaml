title: The calls after one whose argument has the wrong type are answered too
tags: [trouble]
history: [resent]
instructions: Answer briefly.
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Get the status of the nightly job, and the weather in Oslo.
    model:
      - {call: get_status, raw_arguments: '{"job": "nightly"}'}
      - {call: get_weather, arguments: {city: Oslo}}
  - results:
      - {call: get_status, output: the job has to be a number, error: true}
      - {call: get_weather, output: heavy snow all day}
    model:
      - say: It snows in Oslo. Which number does the job have?
