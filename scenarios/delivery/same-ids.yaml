title: Two rounds stay apart when the model's server gives both calls one id
tags: [delivery]
deliveries: [repeated-ids]
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - user: Get the weather in Oslo, and then in Lima.
    model:
      - call: get_weather
        arguments: {city: Oslo}
  - results: {get_weather: snow}
    model:
      - call: get_weather
        arguments: {city: Lima}
  - results: {get_weather: fog}
    model:
      - say: Snow in Oslo, and fog in Lima.
