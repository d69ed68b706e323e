title: Two user messages in one turn both arrive, in order
tags: [core]
modes: [plain]
turns:
  - user: [My name is Noor., I live in Ghent. Reply with OK.]
    model:
      - say: OK, I have noted it.
  - user: Where do I live?
    model:
      - say: You are in Ghent.
