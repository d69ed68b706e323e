title: Reasoning, text and calls survive in every order within a turn
tags: [extended]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
  get_logs: {from: ../_tools.yaml}
turns:
  - user: How is job 1?
    model:
      - think: First I reason about job one.
      - say: Then I speak.
      - {call: get_status, arguments: {job: 1}}
  - results: {get_status: one is done}
    model:
      - {call: get_status, arguments: {job: 2}}
      - say: I speak after the call.
  - results: {get_status: two is done}
    model:
      - say: Here is the first call.
      - {call: get_status, arguments: {job: 3}}
      - say: Here is the second.
      - {call: get_logs, arguments: {job: 3}}
  - results: {get_status: three is done, get_logs: three has no errors}
    model:
      - say: All are done.
  - after: null
    user: How is job 4?
    model:
      - think: I reason before the first call.
      - {call: get_status, arguments: {job: 4}}
      - think: I reason again between the calls.
      - {call: get_logs, arguments: {job: 4}}
  - results: {get_status: four is done, get_logs: four has no errors}
    model:
      - say: I speak first.
      - think: I reason only after speaking.
      - {call: get_status, arguments: {job: 5}}
  - results: {get_status: five is done}
    model:
      - say: Both are done.
