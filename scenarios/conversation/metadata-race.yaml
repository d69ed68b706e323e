title: Updating a conversation's metadata loses no item that is added meanwhile
tags: [state]
history: [conversation]
modes: [plain]
turns:
  - user: I will now list my things.
    generate: false
  - repeat: 8
    turns:
      - user: I own thing
        generate: false
        racing: metadata
  - id: last
    user: Reply with OK.
    model:
      - say: OK.
  - list: last
