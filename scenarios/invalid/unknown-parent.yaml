title: A parent that does not exist is refused
tags: [errors]
transports: [http, websocket]
turns:
  - user: Reply with OK.
    model:
      - say: OK.
  - after: {unknown: true}
    user: What did I just say?
    expect: {rejected: true}
