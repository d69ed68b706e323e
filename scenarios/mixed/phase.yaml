title: The phase of an assistant message survives in both directions
tags: [extended]
history: [chained, resent, conversation]
transports: [http, websocket]
mock: required
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - {say: I will look that up now., phase: commentary}
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - {say: It has failed., phase: final_answer}
  - user: Thank you.
    model:
      - say: You are welcome.
