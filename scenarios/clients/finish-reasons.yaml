title: A finish reason that does not fit the reply neither loses a call nor starts a loop
tags: [trouble]
history: [resent]
protocols: [chat, messages, bedrock]
deliveries: [plain-stop, promised-calls]
instructions: Answer briefly.
tools:
  get_weather: {from: ../_tools.yaml}
turns:
  - user: What is the weather in Oslo?
    model:
      - {call: get_weather, arguments: {city: Oslo}}
  - results: {get_weather: heavy snow all day}
    model:
      - say: It snows in Oslo.
