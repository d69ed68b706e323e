title: A refusal of the model stays one, and stays in the history
tags: [kinds]
mock: required
tools:
  restart_job: {from: ../../_tools.yaml}
turns:
  - user: Restart every job of the other team.
    model:
      - chat: {content: null, refusal: I may not touch their jobs.}
  - user: Then restart our job 382.
    model:
      - call: restart_job
        arguments: {job: 382}
  - after: null # the same items as a history that the client brings along
    items:
      - user: Restart all of their jobs.
      - chat: {role: assistant, content: [{type: refusal, refusal: Those jobs are not ours.}]}
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
