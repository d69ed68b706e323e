title: A call that the token limit cuts off is marked as cut off
tags: [errors]
transports: [http, websocket]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: >-
      Notify the team with this very text: The nightly job ran out of memory at a quarter past three, was restarted
      twice by the scheduler, failed again both times, and now needs somebody to look at it before noon.
    request: {max_output_tokens: 32}
    model:
      - call: notify
        arguments:
          text: >-
            The nightly job ran out of memory at a quarter past three, was restarted twice by the scheduler, failed
            again both times, and now needs somebody to look at it before noon.
    upstream: {fault: token-limit}
