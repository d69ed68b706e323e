title: A deleted item is gone from the list and from what the model is shown
tags: [state]
history: [conversation]
modes: [plain]
turns:
  # The model has seen this one, so a server that keeps its last prompt has to forget it there too.
  - id: seen
    user: [My boat is green. Reply with OK., The key is under the mat.]
    model:
      - say: OK, it is a green boat.
  - id: secret
    user: The password is marmalade.
    generate: false
  - remove: secret
  - remove: seen
  - list: secret
  - user: What colour is my boat?
    model:
      - say: It is green.
