title: A user's scenario that asks for more than the rules do
description: Lost reasoning is a `should` finding. No built-in scenario makes it a failure, but an `expect` block can.
modes: [plain]
turns:
  - user: Is 382 even?
    model:
      - think: It ends in a two.
      - say: It is even.
    expect: {items: [think, say]}
