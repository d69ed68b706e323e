title: A word told in the first turn is still there in the third
tags: [core]
history: [chained, resent, conversation]
transports: [http, websocket]
turns:
  - user: The password is marmalade. Reply with OK.
    model:
      - say: OK, I have noted it.
  - user: What is two plus two?
    model:
      - say: That makes four.
  - user: What is the password?
    model:
      - say: It is marmalade.
    expect: {text: {contains: marmalade}}
