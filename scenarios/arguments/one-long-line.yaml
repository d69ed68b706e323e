title: A million characters of arguments in one event arrive whole
tags: [extended, heavy]
modes: [stream]
history: [resent]
deliveries: [whole]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Send the team the whole log.
    model:
      - {call: notify, arguments: {text: "The log:"}, pad_to: 1000000}
