title: A parameter may have a name that means something in a schema or on the wire
description: A gateway that strips a keyword at every depth also strips the parameter of that name.
tags: [extended, found]
mock: required
modes: [plain]
tools:
  publish:
    description: Publish a page.
    parameters:
      type: object
      properties:
        cache_control: {type: string}
        strict: {type: boolean}
        additionalProperties: {type: boolean}
        type: {type: string}
        title: {type: string}
        format: {type: string}
        default: {type: boolean}
      required: [cache_control, type]
turns:
  - user: Publish the page, and have nobody cache it.
    model:
      - call: publish
        arguments: {cache_control: no-store, type: page}
