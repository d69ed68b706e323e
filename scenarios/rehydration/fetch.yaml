title: A fetched response is the one that was given, with the same call ids
tags: [state]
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
  - fetch: ask
  - id: answer
    results: {get_status: the job has failed, get_weather: heavy snow all day}
    model:
      - say: It failed, and it snows.
  - fetch: answer
  - fetch: ask
  - fetch: {unknown: true}
