title: Text and calls arrive when the model's server puts them into separate choices
tags: [delivery]
modes: [plain]
history: [resent]
deliveries: [split-choices]
tools:
  get_weather: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
turns:
  - user: Get the weather in Oslo and the status of job 382, both at once.
    model:
      - say: I will look both up.
      - call: get_weather
        arguments: {city: Oslo}
      - call: get_status
        arguments: {job: 382}
