title: Thinking that has a signature and no text goes back as it came
tags: [kinds]
mock: required
protocols: [messages]
tools:
  get_status: {from: ../../_tools.yaml}
raw: {messages: {thinking: {type: adaptive, display: omitted, budget_tokens: null}}}
turns:
  - user: How is job 382?
    model:
      - messages: {type: thinking, thinking: "", signature: RXVBQ0NrWUlDeGdDS2tB}
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
