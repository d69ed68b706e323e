# As release 0.1.0 had it. Cassettes that were recorded then are judged against this.
title: Every type of value survives in a call's arguments, on the way out and back
tags: [core]
transports: [http, websocket]
tools:
  record:
    description: Record values exactly as given.
    parameters:
      type: object
      properties:
        count: {type: integer}
        code: {type: string}
        serial: {type: integer}
        ratio: {type: number}
        done: {type: boolean}
        owner: {type: [string, "null"]}
        extra: {type: object}
        name: {type: string}
turns:
  - user: >-
      Record these values: count 3, code "007", serial 12345678901234567890123, ratio 0.25, done false, owner null,
      extra {"tags": [1, "true"], "none": {}}, name "Zoë 東京".
    model:
      - call: record
        arguments:
          count: 3
          code: "007"
          serial: 12345678901234567890123
          ratio: 0.25
          done: false
          owner: null
          extra: {tags: [1, "true"], none: {}}
          name: Zoë 東京
    expect: {exact: true}
  - results: {record: the values are recorded}
    model:
      - say: Done.
