title: A stream that ends in the middle of a call runs no tool
tags: [errors]
modes: [stream]
history: [resent]
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - user: What is the weather in Llanfairpwllgwyngyll?
    model:
      - {call: get_weather, arguments: {city: Llanfairpwllgwyngyll}}
    upstream: {fault: early-end, in: arguments}
