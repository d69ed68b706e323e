title: A turn that leaves a call unanswered is refused, and its parent still works
tags: [errors]
transports: [http, websocket]
tools:
  get_status: {from: ../_tools.yaml}
  get_weather: {from: ../_tools.yaml}
turns:
  - user: Get the status of job 382 and the weather in Oslo, both at once.
    model:
      - call: get_status
        arguments: {job: 382}
      - call: get_weather
        arguments: {city: Oslo}
  - results: {get_status: only this one is answered}
    expect: {rejected: true}
  - results: {get_status: the job has failed, get_weather: heavy snow all day}
    model:
      - say: It failed, and it snows.
