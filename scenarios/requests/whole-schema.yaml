title: A tool's schema and description reach the model whole
tags: [extended]
mock: required
modes: [plain]
tools:
  book:
    description: "Book a room.\nAsk first, if the date is unclear."
    parameters:
      type: object
      additionalProperties: false
      required: [guest, kind]
      $defs:
        person:
          type: object
          properties: {name: {type: string, minLength: 1, pattern: "^[A-Z]"}}
          required: [name]
      properties:
        guest: {$ref: "#/$defs/person"}
        kind: {const: room}
        size: {type: string, enum: [single, double], default: single, description: The number of beds.}
        nights: {type: integer, minimum: 1, maximum: 30}
        day: {type: string, format: date}
        floor: {anyOf: [{type: integer}, {type: "null"}]}
        extras: {type: array, items: {oneOf: [{type: string}, {type: number}]}, maxItems: 3}
  cancel:
    description: Cancel a booking.
    strict: true
    parameters: {type: object, properties: {id: {type: string}}, required: [id], additionalProperties: false}
turns:
  - user: Book a room for Noor.
    model:
      - call: book
        arguments: {guest: {name: Noor}, kind: room}
