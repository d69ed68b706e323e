title: Text and a call both reach the client, and go back to the model as one turn
tags: [core]
history: [chained, resent, conversation]
transports: [http, websocket]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: Say what you are about to do, then get the status of job 382.
    model:
      - say: I will look that up now.
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
