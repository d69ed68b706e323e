title: Images in a message and in a result stay in the history, streamed too
tags: [kinds]
mock: required
tools:
  get_logs: {from: ../_tools.yaml}
turns:
  - user: Does the plot of job 382 look like this?
    images: ["data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"]
    model:
      - call: get_logs
        arguments: {job: 382}
  - results:
      - call: get_logs
        output: The plot is attached.
        images: ["data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNgYPgPAAEDAQAIicLsAAAAAElFTkSuQmCC"]
    model:
      - say: No, it is blue.
  - user: Is there more to do?
    model:
      - say: No, that is all.
