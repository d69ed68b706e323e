title: Both calls are answered when the arguments of the second are not JSON
tags: [trouble]
history: [resent]
instructions: Answer briefly.
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Get the status of job 382, and the weather in Oslo.
    model:
      - {call: get_status, arguments: {job: 382}}
      - {call: get_weather, as: wrong, raw_arguments: '{"city": Oslo"'}
  - results:
      - {call: get_status, output: the job is running}
      - {call: wrong, output: the arguments are not JSON, error: true}
    model:
      - {call: get_weather, arguments: {city: Oslo}}
  - results: {get_weather: heavy snow all day}
    model:
      - say: The job is running, and it snows in Oslo.
