title: A tool that fails gets a result, and so do the calls beside it
tags: [trouble]
history: [resent]
instructions: Answer briefly.
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Get the weather in Oslo and in Atlantis, and the status of job 382.
    model:
      - {call: get_weather, as: oslo, arguments: {city: Oslo}}
      - {call: get_weather, as: atlantis, arguments: {city: Atlantis}}
      - {call: get_status, arguments: {job: 382}}
  - results:
      - {call: oslo, output: heavy snow all day}
      - {call: atlantis, output: there is no station in Atlantis, error: true}
      - {call: get_status, output: the job is running}
    model:
      - say: It snows in Oslo, and the job is running.
