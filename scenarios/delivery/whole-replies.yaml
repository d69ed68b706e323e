title: Calls arrive whole as other providers answer a plain request
tags: [delivery]
modes: [plain]
history: [resent]
deliveries: [spaced, nulls, always-streams]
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
