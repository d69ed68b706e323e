title: A string stays one although it reads as null, as an object or as a list
tags: [parsers]
mock: required
history: [resent]
tools:
  record:
    description: Record texts exactly as given.
    parameters:
      type: object
      properties:
        word: {type: string}
        body: {type: string}
        narrowed: {type: [string, "null"], allOf: [{type: string}]}
turns:
  - user: Record the texts.
    model:
      - {call: record, arguments: {word: "null", body: '{"ids": [1, 2]}', narrowed: "null"}}
