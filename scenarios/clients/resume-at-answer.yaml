title: A given history that ends in an answer gets a further question
tags: [trouble]
history: [resent]
instructions: Answer briefly.
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - given: true
    user: What is the weather in Oslo?
    model:
      - {call: get_weather, arguments: {city: Oslo}}
  - given: true
    results: {get_weather: heavy snow all day}
    model:
      - say: It snows in Oslo.
  - user: And in Tokyo?
    model:
      - {call: get_weather, arguments: {city: Tokyo}}
  - results: {get_weather: clear and warm}
    model:
      - say: It is clear in Tokyo.
