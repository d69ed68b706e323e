title: A finished response cannot be cancelled
tags: [extended]
modes: [plain]
turns:
  - id: done
    user: Reply with OK.
    model:
      - say: OK.
  - cancel: done
