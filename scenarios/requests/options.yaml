title: Limits and sampling options reach the model in the turn that sets them
tags: [extended]
mock: required
modes: [plain]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    request: {max_output_tokens: 777, temperature: 0, parallel_tool_calls: true, tool_choice: auto}
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    request: {max_output_tokens: 555, top_p: 0.5, parallel_tool_calls: false}
    model:
      - say: It has failed.
