title: Calls are stored whole however the model's server cuts them
tags: [delivery]
history: [chained]
deliveries: [mistral, unknown-item]
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Get the weather in Oslo and the status of job 382, both at once.
    model:
      - call: get_weather
        arguments: {city: Oslo}
      - call: get_status
        arguments: {job: 382}
  - results: {get_weather: snow, get_status: failed}
    model:
      - say: It snows, and the job failed.
