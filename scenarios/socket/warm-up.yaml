title: A warm-up generates nothing, and its input is part of the next turn
tags: [extended]
transports: [websocket]
history: [chained]
request: {store: false}
turns:
  - user: The password is marmalade.
    generate: false
  - user: What is the password?
    model:
      - say: It is marmalade.
  - user: The boat is green.
    generate: false
  - user: What colour is the boat?
    model:
      - say: It is green.
