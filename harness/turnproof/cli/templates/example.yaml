# A conversation of your own:  turnproof run --target=conformance/target.yaml conformance/scenarios
# It runs streamed and plain, on each protocol of the target, and every rule applies to every turn.
title: The model sees its call and the result, and a branch sees nothing of its sibling
tools:
  get_order:
    description: Get the state of an order.
    parameters: {type: object, properties: {order: {type: integer}}, required: [order]}
turns:
  - id: ask
    user: Where is order 1042?
    model: # played by the mock, and expected of a real model
      - call: get_order
        arguments: {order: 1042}
  - results: {get_order: shipped} # continues the turn above
    model:
      - say: It has been shipped.
  - after: ask # a branch from the first turn
    results: {get_order: delayed}
    model:
      - say: It is delayed.
