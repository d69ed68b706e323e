title: Each value keeps the type that the tool's schema gives it
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  record:
    description: Record values exactly as given.
    parameters:
      type: object
      properties:
        count: {type: integer}
        ratio: {type: number}
        done: {type: boolean}
        owner: {type: [integer, "null"]}
        code: {type: string}
        answer: {type: string}
turns:
  - user: Record the values.
    model:
      - call: record
        arguments: {count: -37, ratio: 0.25, done: false, owner: null, code: "4711", answer: "true"}
  - results: {record: the values are recorded}
    model:
      - say: They are recorded.
