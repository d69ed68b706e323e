title: Stored and unstored turns can follow each other
description: After an unstored turn the client resends the history, and can chain again from there.
tags: [state]
history: [chained]
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - id: ask
    user: What is the weather in Oslo?
    model:
      - call: get_weather
        arguments: {city: Oslo}
  - id: unstored
    results: {get_weather: heavy snow all day}
    request: {store: false}
    model:
      - say: It is snowing there.
  - user: Is that still so?
    expect: {rejected: true}
  - after: unstored
    user: And what is the weather in Lima?
    model:
      - call: get_weather
        arguments: {city: Lima}
  - results: {get_weather: fog until the evening}
    model:
      - say: It is foggy there.
