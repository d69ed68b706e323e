title: Messages as an SDK dumps its objects, with every optional field spelt out
tags: [agents]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
raw: {messages: {tool_choice: {type: auto}, temperature: 1}}
turns:
  - items:
      - user: How is job 382?
      - messages:
          role: assistant
          content:
            - {type: text, text: I will look., citations: null}
            - {type: tool_use, id: toolu_1, name: get_status, input: {job: 382}, caller: {type: direct}}
      - messages:
          role: user
          content:
            - {type: tool_result, tool_use_id: toolu_1, is_error: false, cache_control: null, content: [{type: text, text: the job has failed}]}
    model:
      - say: It has failed.
  - user: Is there more to do?
    model:
      - say: No, that is all.
