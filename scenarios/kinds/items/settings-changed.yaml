title: A change of the reasoning effort keeps its place in the history
tags: [kinds]
mock: required
turns:
  - items:
      - responses: {type: configuration_update, reasoning: {effort: low}}
      - user: How many jobs are there?
    model:
      - say: Three.
  - items:
      - responses: {type: configuration_update, reasoning: {effort: high}}
      - user: Why did the second fail?
    model:
      - say: It ran out of memory.
