title: A deleted item is gone from the list and from what the model is shown
tags: [state]
history: [conversation]
modes: [plain]
turns:
  - user: My boat is green. Reply with OK.
    model:
      - say: OK, it is a green boat.
  - id: secret
    user: The password is marmalade.
    generate: false
  - remove: secret
  - list: secret
  - user: What colour is my boat?
    model:
      - say: It is green.
