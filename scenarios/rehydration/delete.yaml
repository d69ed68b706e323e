title: A deleted response cannot be continued, and others are left alone
tags: [state]
turns:
  - id: kept
    user: My boat is green. Reply with OK.
    model:
      - say: OK, it is a green boat.
  - id: secret
    after: null
    user: The password is marmalade. Reply with OK.
    model:
      - say: OK, I have noted it.
  - delete: secret
  - after: secret
    user: What is the password?
    expect: {rejected: true}
  - delete: secret
  - delete: {unknown: true}
  - after: kept
    user: What colour is my boat?
    model:
      - say: It is green.
