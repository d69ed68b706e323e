title: A system message among the input items stays in the history
tags: [core]
history: [chained, resent, conversation]
modes: [plain]
turns:
  - system: The name of the ship is Halcyon, and you keep every answer short.
    user: Reply with OK.
    model:
      - say: OK, I am ready.
  - user: What is the ship called?
    model:
      - say: It is the Halcyon.
