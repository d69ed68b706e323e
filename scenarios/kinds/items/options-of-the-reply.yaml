title: Options that shape the reply reach the model in every turn
tags: [kinds]
mock: required
protocols: [responses]
tools:
  get_status: {from: ../../_tools.yaml}
raw:
  responses:
    instructions: Answer in JSON.
    text: {verbosity: low, format: {type: json_object}}
    reasoning: {effort: low, summary: auto, context: all_turns, mode: standard}
    top_logprobs: 2
    include: [message.output_text.logprobs]
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: '{"state": "failed"}'
