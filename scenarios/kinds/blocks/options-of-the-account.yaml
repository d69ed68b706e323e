title: Options for billing and for the region do no harm, and go on
tags: [kinds]
mock: required
protocols: [messages]
tools:
  get_status: {from: ../../_tools.yaml}
raw:
  messages:
    service_tier: standard_only
    speed: standard
    inference_geo: us
    metadata: {user_id: a1b2c3}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: '{"state": "failed"}'
