format: 1
title: A call, its result and a branch, as format 1 spells them
tags: [core]
history: [chained, resent]
tools:
  get_status:
    description: The state of a job in Zürich.
    parameters: {type: object, properties: {job: {type: integer}, site: {type: string}}, required: [job]}
turns:
  - id: asked
    user: How is job 382?
    model:
      - think: The tool can tell me.
      - call: get_status
        arguments: {job: 382, site: 007}
  - results: {get_status: no}
    model:
      - say: It has failed.
  - after: asked
    results: {get_status: 1.10}
    model:
      - say: It is running.
