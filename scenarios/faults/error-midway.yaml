title: An error in the middle of a reply reaches the client, and the parent still works
tags: [errors]
transports: [http, websocket]
turns:
  - user: I will ask for a story. For now, reply with OK.
    model:
      - say: OK, go ahead.
  - user: Tell me the story.
    model:
      - say: Once upon a time there was a job that ran through the whole night.
    upstream: {fault: error}
  - user: Please try again.
    model:
      - say: There was a job, and it ended well.
