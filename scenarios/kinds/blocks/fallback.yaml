title: The mark where another model took over keeps its place
tags: [kinds]
mock: required
raw: {messages: {fallbacks: [{model: claude-opus-5}]}}
turns:
  - items:
      - user: How many jobs are there?
      - messages:
          role: assistant
          content:
            - &fallback {type: fallback, from: {model: claude-fable-5}, to: {model: claude-opus-5}}
            - {type: text, text: Three.}
      - user: Which of them failed?
    model:
      - messages: *fallback
      - say: The second.
  - user: Thank you.
    model:
      - say: You are welcome.
