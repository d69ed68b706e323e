title: One turn in several neighbouring messages is still one turn
tags: [agents]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - items:
      - user: How are jobs 17 and 382?
      - messages: {role: assistant, content: I will look at both.}
      - messages:
          role: assistant
          content:
            - {type: tool_use, id: toolu_1, name: get_status, input: {job: 17}}
            - {type: tool_use, id: toolu_2, name: get_status, input: {job: 382}}
      - messages: {role: user, content: [{type: tool_result, tool_use_id: toolu_1, content: job 17 is running}]}
      - messages: {role: user, content: [{type: tool_result, tool_use_id: toolu_2, content: job 382 has failed}]}
    model:
      - say: One runs, and one has failed.
