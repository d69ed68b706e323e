title: Instructions hold for their own turn and are not carried over
tags: [core]
history: [chained, resent, conversation]
transports: [http, websocket]
turns:
  - instructions: You are a pirate who keeps every answer short.
    user: Greet me.
    model:
      - say: Ahoy there, my friend!
  - instructions: You are a butler of very few words.
    user: Greet me again.
    model:
      - say: Good evening to you.
  - user: Say goodbye in one word.
    model:
      - say: Goodbye.
