title: Output items can be sent back just as they came, with their ids
description: This is what `input += response.output` does in the official SDK.
tags: [core]
transports: [http, websocket]
resend: with-ids
tools:
  get_status: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
  - user: Answer again, in one word.
    model:
      - say: Failed.
