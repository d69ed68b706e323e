title: Objects and lists inside the arguments survive, also with the keys that a call has itself
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  plan:
    description: Save a plan.
    parameters:
      type: object
      properties:
        name: {type: string}
        steps:
          type: array
          items: {type: object, properties: {name: {type: string}, arguments: {type: object}}}
        owners: {type: array, items: {type: string}}
        skipped: {type: array, items: {type: string}}
turns:
  - user: Plan the work.
    model:
      - call: plan
        arguments:
          name: nightly
          steps: [{name: build, arguments: {jobs: 4}}, {name: test, arguments: {}}]
          owners: [ana, bo]
          skipped: []
  - results: {plan: the plan is saved}
    model:
      - say: It is planned.
