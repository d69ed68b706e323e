title: A stored chain goes on after a reconnect
tags: [state]
transports: [websocket]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - reconnect: true
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
