title: Each tool reaches the prompt with its description, its nested fields and its allowed values
description: Each turn has one form of schema, so that none hides another.
tags: [parsers]
mock: required
history: [resent]
modes: [plain]
turns:
  - user: What can you do?
    tools:
      reserve_table:
        description: "Reserve a table for tonight.\nAsk first, if it's for more than 8 & a child."
        parameters:
          type: object
          properties:
            guest_name: {type: string, description: Who will ask for the table.}
            seating: {type: string, enum: [terrace, fireside], description: Where to sit.}
          required: [guest_name]
      cancel_table:
        description: Cancel a reservation.
        parameters: {type: object, properties: {booking_code: {type: string, description: From the receipt.}}}
      list_tables:
        description: List the free tables.
        parameters: {type: object, properties: {}}
    model: &done
      - say: I can help with that.
  - after: null
    user: What can you send?
    tools:
      send_parcel:
        description: Send a parcel.
        parameters:
          type: object
          properties:
            recipient: {type: object, properties: {postcode: {type: string}}}
            contents: {type: array, items: {type: object, properties: {weight_grams: {type: integer}}}}
    model: *done
  - after: null
    user: What can you file?
    tools:
      file_ticket:
        description: File a ticket.
        parameters:
          type: object
          properties:
            description: {type: string, description: What has gone wrong.}
            type: {type: string, description: Which kind of ticket.}
    model: *done
  - after: null
    user: What can you order?
    tools:
      order_part:
        description: Order a spare part.
        parameters:
          type: object
          properties: {part: {$ref: "#/$defs/Part"}}
          $defs: {Part: {type: object, properties: {serial_number: {type: integer}}}}
    model: *done
  - after: null
    user: What can you paint?
    tools:
      paint_wall:
        description: Paint a wall.
        parameters:
          type: object
          properties: {shade: {anyOf: [{type: string, enum: [ochre, indigo]}, {type: "null"}]}}
    model: *done
