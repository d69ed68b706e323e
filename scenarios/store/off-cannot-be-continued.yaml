title: "A response made with `store: false` cannot be continued"
tags: [state]
turns:
  - user: The password is marmalade. Reply with OK.
    request: {store: false}
    model:
      - say: OK, I have noted it.
  - user: What is the password?
    expect: {rejected: true}
