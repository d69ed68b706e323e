title: Reasoning and a call both reach the client, and both go back to the model
tags: [extended]
history: [chained, resent, conversation]
transports: [http, websocket]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - think: The user wants a job's state, which the tool can tell me.
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - think: The tool reports a failure, so I should pass that on.
      - say: It has failed.
  - user: Thank you.
    model:
      - say: You are welcome.
