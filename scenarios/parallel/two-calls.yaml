title: Two calls in one turn, answered in order and reversed
tags: [core]
transports: [http, websocket]
tools:
  get_status: {from: ../_tools.yaml}
  get_weather: {from: ../_tools.yaml}
turns:
  - id: ask
    user: Get the status of job 382 and the weather in Oslo, both at once.
    model:
      - call: get_status
        arguments: {job: 382}
      - call: get_weather
        arguments: {city: Oslo}
  - results: {get_status: the job has failed, get_weather: heavy snow all day}
    model:
      - say: It failed, and it snows.
  - after: ask
    results: {get_weather: sunshine since noon, get_status: the job is running}
    model:
      - say: It runs, and it is sunny.
