title: The model's 429 reaches the client as a 429
tags: [errors]
turns:
  - user: Reply with OK.
    upstream: {status: 429}
