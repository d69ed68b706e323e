title: A reply that ends cleanly but too early is a failure, and the parent still works
tags: [errors]
transports: [http, websocket]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: I will ask for a story. For now, reply with OK.
    model:
      - say: OK, go ahead.
  - user: Tell the team.
    model:
      - call: notify
        arguments: {text: The job ran through the whole night and then failed}
    upstream: {fault: early-end}
  - user: Tell me the story.
    model:
      - say: Once upon a time there was a job that ran through the whole night.
    upstream: {fault: early-end}
  - user: Please try again.
    model:
      - say: There was a job, and it ended well.
