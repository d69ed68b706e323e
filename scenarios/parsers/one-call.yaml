title: A call and its result go through the parser and the template, and an integer stays an integer
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  rerun:
    description: Run a job again.
    parameters: {type: object, properties: {job: {type: integer}, note: {type: string}}, required: [job, note]}
turns:
  - user: Run job 382 again, and note why.
    model:
      - call: rerun
        arguments: {job: 382, note: out of memory}
  - results: {rerun: the job is running again}
    model:
      - say: It is running again.
