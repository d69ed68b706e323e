title: A long argument arrives whole, and is streamed while the model writes it
tags: [parsers]
mock: required
history: [resent]
modes: [stream]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Send the team the whole list.
    model:
      - {call: notify, arguments: {text: "These are all the jobs:"}, pad_to: 400}
