title: The client sees the start of a reply while the model is still writing
tags: [extended]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Tell me a story, and then tell the team.
    model:
      - {say: "Once upon a time:", pad_to: 600}
      - {call: notify, arguments: {text: "The story:"}, pad_to: 400}
    upstream: {slow: seen}
