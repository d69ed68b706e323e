title: Behind a model that accepts anything, a gateway that keeps the history refuses a broken one itself
tags: [errors]
mock: lenient
modes: [plain]
history: [chained]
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
  - results:
      - {call: get_status, output: failed}
      - {call: get_weather, output: snow}
      - {call: {unknown: true}, output: nobody asked for this}
    expect: {rejected: true}
