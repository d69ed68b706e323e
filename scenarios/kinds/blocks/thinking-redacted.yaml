title: Redacted thinking stays in its place between thinking and a call
tags: [kinds]
mock: required
protocols: [messages]
tools:
  get_status: {from: ../../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - messages: &thinking {type: thinking, thinking: The state of the job will tell., signature: RXVBQ0NrWUlDeGdDS2tB}
      - messages: &redacted {type: redacted_thinking, data: RW13S0FoZ0JFZ3kzdmEz}
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
  - after: null # the same blocks in a history that the client brings along
    items:
      - user: How is job 17?
      - messages:
          role: assistant
          content: [*thinking, *redacted, {type: tool_use, id: toolu_1, name: get_status, input: {job: 17}}]
      - messages: {role: user, content: [{type: tool_result, tool_use_id: toolu_1, content: the job is running}]}
    model:
      - say: It is running.
