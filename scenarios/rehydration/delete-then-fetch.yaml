title: A deleted response cannot be fetched
tags: [state]
modes: [plain]
turns:
  - id: secret
    user: The password is marmalade. Reply with OK.
    model:
      - say: OK, I have noted it.
  - fetch: secret
  - delete: secret
  - fetch: secret
