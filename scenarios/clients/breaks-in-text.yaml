title: A connection that breaks in the middle of the answer gives no answer
tags: [errors]
modes: [stream]
history: [resent]
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - user: What is the weather in Llanfairpwllgwyngyll?
    model:
      - {call: get_weather, arguments: {city: Llanfairpwllgwyngyll}}
  - results: {get_weather: rain until the evening}
    model:
      - say: It is safe to go out without a coat, if you wait until the rain has ended in the evening.
    upstream: {fault: reset, in: text}
