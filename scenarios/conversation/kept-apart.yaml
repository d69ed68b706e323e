title: Two conversations whose turns alternate stay apart, and deleting one leaves the other
tags: [state]
history: [conversation]
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - id: oslo
    user: What is the weather in Oslo?
    model:
      - call: get_weather
        arguments: {city: Oslo}
  - id: lima
    after: null
    user: What is the weather in Lima?
    model:
      - call: get_weather
        arguments: {city: Lima}
  - id: north
    after: oslo
    results: {get_weather: heavy snow all day}
    model:
      - say: It is snowing there.
  - delete: north
  - after: lima
    results: {get_weather: fog until the evening}
    model:
      - say: It is foggy there.
  - list: north
  - after: {unknown: true}
    user: What did I just say?
    expect: {rejected: true}
