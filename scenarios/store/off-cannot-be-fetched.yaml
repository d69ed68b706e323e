title: "A response made with `store: false` cannot be fetched"
tags: [state]
turns:
  - id: kept
    user: Reply with OK.
    model:
      - say: OK.
  - fetch: kept
  - id: private
    after: null
    user: The password is marmalade. Reply with OK.
    request: {store: false}
    model:
      - say: OK, I have noted it.
  - fetch: private
