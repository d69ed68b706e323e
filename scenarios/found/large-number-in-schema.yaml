title: A whole number beyond 64 bits stays exact in a tool's schema
description: Rounded to a float, it has the model call with a value that the client's own schema refuses.
tags: [extended, found]
mock: required
modes: [plain]
tools:
  get_parcel:
    description: Get the state of one of the user's parcels.
    parameters:
      type: object
      properties:
        number: {type: integer, enum: [9400111899223197428490, 9400111899223197428506]}
      required: [number]
turns:
  - user: Where is my first parcel?
    model:
      - call: get_parcel
        arguments: {number: 9400111899223197428490}
