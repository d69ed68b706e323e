title: Quotes, brackets, backslashes and line ends inside a string argument survive
tags: [parsers]
mock: required
history: [resent]
deliveries: [default, few-tokens, all-tokens, split-markers]
tools:
  notify: {from: ../_tools.yaml}
turns:
  - user: Send the team this code.
    model:
      - call: notify
        arguments: {text: "if (a[0] < b) { say(\"it's }]\"); }\n\tpath = C:\\new, x=1)]"}
  - results: {notify: the note was sent}
    model:
      - say: It was sent.
