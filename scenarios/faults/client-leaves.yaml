title: When the client leaves, the model is let go
tags: [extended]
transports: [http, websocket]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Tell me a story, and then tell the team.
    model:
      - {say: "Once upon a time:", pad_to: 1200}
      - {call: notify, arguments: {text: "The story:"}, pad_to: 1200}
    upstream: {slow: left}
