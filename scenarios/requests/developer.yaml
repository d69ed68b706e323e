title: Instructions and a developer message both reach the model
description: Coding agents send both, and many chat templates allow only one system message.
tags: [extended]
modes: [plain]
instructions: You keep every answer short.
turns:
  - developer: The name of the ship is Halcyon.
    user: Reply with OK.
    model:
      - say: OK, I am ready.
  - user: What is the ship called?
    model:
      - say: It is the Halcyon.
