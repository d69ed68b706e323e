title: A call to a tool that was not offered reaches the client, as a call or as text
tags: [parsers]
mock: required
history: [resent]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: What is the weather in Oslo?
    model:
      - {call: get_weather, undeclared: true, arguments: {city: Oslo}}
