title: Two tool rounds with the same tool, and an answer between them
tags: [core]
history: [chained, resent, conversation]
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - user: What is the weather in Oslo?
    model:
      - call: get_weather
        arguments: {city: Oslo}
  - results: {get_weather: heavy snow all day}
    model:
      - say: It is snowing there.
  - user: And what is the weather in Lima?
    model:
      - call: get_weather
        arguments: {city: Lima}
  - results: {get_weather: fog until the evening}
    model:
      - say: It is foggy there.
