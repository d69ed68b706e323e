title: A tool's name may have hyphens, digits and capitals, and may begin with that of another
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, all-tokens]
tools:
  jobs: &tool {description: Look at a job., parameters: {type: object, properties: {job: {type: integer}}}}
  jobs-v2_status: *tool
  mcp__ci-2__Status: *tool
turns:
  - user: How is job 382?
    model:
      - {call: jobs-v2_status, arguments: {job: 382}}
  - after: null
    user: How is job 917?
    model:
      - {call: mcp__ci-2__Status, arguments: {job: 917}}
