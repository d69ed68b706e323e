title: A number keeps its digits beyond 2^53, and its exponent
tags: [parsers]
mock: required
history: [resent]
tools:
  record:
    description: Record numbers exactly as given.
    parameters:
      type: object
      properties: {serial: {type: integer}, amount: {type: number}, tiny: {type: number}, huge: {type: number}}
turns:
  - user: Record the large numbers.
    model:
      - {call: record, arguments: {serial: 9007199254740993, amount: 9007199254740995}}
  - after: null
    user: Record the numbers with exponents.
    model:
      - {call: record, arguments: {tiny: 2.5e-07, huge: 1.5e+300}}
