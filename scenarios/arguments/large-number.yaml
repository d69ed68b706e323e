title: A whole number beyond 64 bits stays exact in a call and in its result
tags: [extended]
mock: required
tools:
  get_parcel:
    description: Get the state of a parcel.
    parameters: {type: object, properties: {number: {type: integer}}, required: [number]}
turns:
  - user: Where is parcel 9400111899223197428490?
    model:
      - call: get_parcel
        arguments: {number: 9400111899223197428490}
  - results:
      get_parcel: {number: 9400111899223197428490, state: delivered}
    model:
      - say: It was delivered.
