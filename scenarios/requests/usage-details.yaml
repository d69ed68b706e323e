title: The model's usage reaches the client, with cached and reasoning tokens
tags: [extended]
turns:
  - user: Reply with OK.
    model:
      - say: OK.
    usage: {input: 1500, output: 90, cached: 1024, reasoning: 64}
