title: The third turn, from the first, sees nothing of the second
tags: [core]
turns:
  - id: start
    user: My boat is green. Reply with OK.
    model:
      - say: OK, I have noted it.
  - user: I have painted the boat purple. Reply with OK.
    model:
      - say: OK, so it is purple now.
  - after: start
    user: What colour is my boat?
    model:
      - say: It is green.
