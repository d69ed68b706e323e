title: A system message and two tool loops, one of two rounds, stay in the prompt and in order
tags: [parsers]
mock: required
history: [resent]
modes: [plain]
instructions: You look after the nightly builds.
tools:
  search_docs: {from: ../_tools.yaml}
  read_chapter: {description: Read a chapter., parameters: {type: object, properties: {heading: {type: string}}}}
  notify: {from: ../_tools.yaml}
turns:
  - user: Why do uploads stall?
    model:
      - {call: search_docs, arguments: {query: stalled uploads}}
  - results: {search_docs: see the chapter on quotas}
    model:
      - {call: read_chapter, arguments: {heading: storage quota limits}}
  - results: {read_chapter: each team may keep ten gigabytes}
    model:
      - say: The quota is used up.
  - user: Pass that on to the others.
    model:
      - {call: notify, arguments: {text: Please delete old artefacts.}}
  - results: {notify: the note was delivered}
    model:
      - say: They know about it now.
  - user: Thank you very much.
    model:
      - say: You are welcome.
