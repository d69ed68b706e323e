title: Texts and results in several blocks reach the model whole, each result once
tags: [agents]
mock: required
tools:
  get_logs: {from: ../_tools.yaml}
  get_status: {from: ../_tools.yaml}
raw: {messages: {system: [{type: text, text: You look after batch jobs.}, {type: text, text: Answer briefly.}]}}
turns:
  - items:
      - messages: {role: user, content: [{type: text, text: Job 382 has failed.}, {type: text, text: Read its log.}]}
    model:
      - say: "I will read it. "
      - say: One moment.
      - call: get_logs
        as: logs
        arguments: {job: 382}
      - call: get_status
        as: status
        arguments: {job: 382}
  - items:
      - messages:
          role: user
          content:
            - type: tool_result
              tool_use_id: logs
              content: [{type: text, text: "line 1: started"}, {type: text, text: "line 2: out of memory"}]
            - type: tool_result
              tool_use_id: status
              is_error: true
              content: [{type: text, text: The scheduler is down.}, {type: text, text: Try again later.}]
            - {type: text, text: Do not try again.}
    model:
      - say: It ran out of memory.
  - user: Is there more to do?
    model:
      - say: No, that is all.
