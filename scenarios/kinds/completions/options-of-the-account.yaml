title: Options for caching and billing do no harm, and the hints among them go on
tags: [kinds]
mock: required
protocols: [chat]
tools:
  get_status: {from: ../../_tools.yaml}
raw:
  chat:
    prompt_cache_key: session-of-job-382
    prompt_cache_retention: 24h
    service_tier: flex
    safety_identifier: a1b2c3
    user: a1b2c3
    store: true
    metadata: {team: batch}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: '{"state": "failed"}'
