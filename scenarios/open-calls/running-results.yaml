title: A call whose result is `running` gets two more results in later turns
description: Each of the three reaches the model once, with its status, although all have one id.
tags: [extended]
mock: required
tools:
  restart_job: {from: ../_tools.yaml}
  wait: {messages: {type: wait_20261101, name: wait, max_wait_seconds: 60}}
turns:
  - user: Restart job 382.
    model:
      - {call: restart_job, as: restart, arguments: {job: 382}}
  - items:
      - messages:
          role: user
          content: [{type: tool_result, tool_use_id: restart, status: running, content: the old process has stopped}]
    model:
      - {call: wait, as: waiting}
  - items:
      - messages:
          role: user
          content:
            - {type: tool_result, tool_use_id: waiting, content: a call has news}
            - {type: tool_result, tool_use_id: restart, status: running, content: the checkpoint is half loaded}
    model:
      - say: It is still loading its checkpoint.
  - items:
      - messages:
          role: user
          content:
            - {type: tool_result, tool_use_id: restart, status: failed, content: the checkpoint is damaged}
            - {type: text, text: What now?}
    model:
      - say: It has to start from an older checkpoint.
  - user: Thank you.
    model:
      - say: You are welcome.
