title: Schemas whose references are shared, nested or circular reach the model
description: A converter that writes references out has to stop at a cycle. Each turn has one form, so that none hides another.
tags: [extended]
mock: required
modes: [plain]
turns:
  - user: Move the job.
    tools:
      move_job:
        description: Move a job to another machine.
        parameters:
          type: object
          properties: {source: {$ref: "#/$defs/Machine"}, target: {$ref: "#/$defs/Machine"}}
          $defs:
            Machine: {type: object, properties: {host: {type: string}, site: {$ref: "#/$defs/Site"}}}
            Site: {type: object, properties: {city: {type: string}}, required: [city]}
    model:
      - say: Where to?
  - after: null
    user: Plan the work.
    tools:
      save_plan:
        description: Save a tree of steps.
        parameters:
          type: object
          properties: {plan: {$ref: "#/$defs/Step"}}
          $defs:
            Step: {type: object, properties: {goal: {type: string}, steps: {type: array, items: {$ref: "#/$defs/Step"}}}}
    model:
      - say: Which work?
  - after: null
    user: Find some jobs.
    tools:
      find_jobs:
        description: Find the jobs that fit a filter.
        parameters:
          type: object
          properties: {filter: {$ref: "#/$defs/All"}}
          $defs:
            All: {type: object, properties: {all: &filters {type: array, items: {anyOf: [{$ref: "#/$defs/All"}, {$ref: "#/$defs/Any"}, {$ref: "#/$defs/Neither"}]}}}}
            Any: {type: object, properties: {any: *filters}}
            Neither: {type: object, properties: {neither: *filters}}
    model:
      - say: Which jobs?
