title: A result for a call of a sibling branch is refused, and the parent still works
tags: [errors]
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - id: start
    user: I will ask about the weather. For now, reply with OK.
    model:
      - say: OK, go ahead.
  - user: What is the weather in Oslo?
    model:
      - {call: get_weather, as: oslo, arguments: {city: Oslo}}
  - after: start
    user: What is the weather in Lima?
    model:
      - {call: get_weather, as: lima, arguments: {city: Lima}}
  - results: {lima: drizzle in the morning, oslo: heavy snow all day}
    expect: {rejected: true}
  - results: {lima: fog until the evening}
    model:
      - say: It is foggy there.
