title: A system message in the middle of a conversation reaches the model
tags: [extended]
mock: required
modes: [plain]
turns:
  - user: Greet me.
    model:
      - say: Good evening to you.
  - system: From now on, answer in French.
    user: Greet me again.
    model:
      - say: Bonsoir.
