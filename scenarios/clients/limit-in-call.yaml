title: A reply that stops at the token limit in its second call leaves no call without a result
tags: [trouble]
history: [resent]
instructions: Answer briefly.
tools:
  get_status: {from: ../_tools.yaml}
  notify: {from: ../_tools.yaml}
turns:
  - user: Get the status of job 382, and tell the team that we are looking into it.
    model:
      - {call: get_status, arguments: {job: 382}}
      - {call: notify, arguments: {text: "We are looking into job 382, and nobody needs to restart it."}}
    upstream: {fault: token-limit, in: arguments}
