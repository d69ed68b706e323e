title: A turn with a result and no user message is answered in text
tags: [core]
transports: [http, websocket]
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
    expect:
      status: needs-tool-output
      items: [call]
      calls: [{name: get_status, arguments: {job: 382}}]
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
    expect:
      status: complete
      items: [say]
      text: {contains: fail}
