title: Options that manage the context reach the model in every turn
tags: [kinds]
mock: required
protocols: [responses]
tools:
  get_status: {from: ../../_tools.yaml}
raw:
  responses:
    truncation: auto
    context_management: [{type: compaction, compact_threshold: 200000}]
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: '{"state": "failed"}'
