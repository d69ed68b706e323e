title: Three calls at once, two of them to one tool
tags: [core]
history: [resent]
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Get the weather in Oslo and in Tokyo, and the status of job 382.
    model:
      - {call: get_weather, as: oslo, arguments: {city: Oslo}}
      - {call: get_weather, as: tokyo, arguments: {city: 東京}}
      - {call: get_status, arguments: {job: 382}}
  - results: {oslo: heavy snow all day, tokyo: clear and warm, get_status: the job has failed}
    model:
      - say: It snows in Oslo, it is clear in 東京, and the job has failed.
