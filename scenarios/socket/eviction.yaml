title: A failed continuation evicts its unstored parent, and the socket stays usable
tags: [state]
transports: [websocket]
request: {store: false}
turns:
  - user: The password is marmalade. Reply with OK.
    model:
      - say: OK, I have noted it.
  - results:
      - {call: {unknown: true}, output: nobody asked for this}
    expect: {rejected: true}
  - user: What is the password?
    expect: {rejected: true}
  - user: Tell me the password.
    model:
      - say: It is marmalade.
