title: The server's own reply is taken back as an SDK dumps it, with null in each field that it left out
description: The server gave this reasoning itself, so a refusal of it is a fault and no missing feature.
tags: [agents]
mock: required
protocols: [responses]
history: [resent]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - {think: The state will tell., signed: false}
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    sent_as:
      responses:
        reply:
          - type: reasoning
            id: $think1.id
            summary: [{type: summary_text, text: $think1.text}]
            content: null
            encrypted_content: $think1.signature?
          - {type: function_call, id: $call1.id, call_id: $call1.call_id, name: get_status, arguments: $call1.arguments, namespace: null}
    model:
      - say: It has failed.
