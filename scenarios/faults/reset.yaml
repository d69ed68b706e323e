title: A connection that breaks in the middle of a reply is a failure
tags: [errors]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Tell me a story.
    model:
      - say: Once upon a time there was a job that ran through the whole night.
    upstream: {fault: reset}
  - user: Tell the team.
    model:
      - call: notify
        arguments: {text: The job ran through the whole night and then failed}
    upstream: {fault: reset}
