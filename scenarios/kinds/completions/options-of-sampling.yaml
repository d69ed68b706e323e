title: Options for sampling reach the model in every turn
tags: [kinds]
mock: required
protocols: [chat]
tools:
  get_status: {from: ../../_tools.yaml}
raw:
  chat:
    n: 1
    seed: 7
    max_tokens: 300
    frequency_penalty: 0.5
    presence_penalty: -0.5
    logit_bias: {"1734": -100}
    logprobs: true
    top_logprobs: 2
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: '{"state": "failed"}'
