title: A history with calls is taken although the request offers no tools, as for a summary
tags: [extended]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    tools: {}
    model:
      - say: It has failed.
  - user: Sum up what we did.
    tools: {}
    model:
      - say: We found that job 382 has failed.
