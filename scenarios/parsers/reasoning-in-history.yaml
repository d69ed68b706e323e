title: The reasoning of a tool loop stays in the prompt until a new user message comes
tags: [parsers]
mock: required
history: [resent]
modes: [plain]
tools:
  search_docs: {from: ../_tools.yaml}
  read_chapter: {description: Read a chapter., parameters: {type: object, properties: {heading: {type: string}}}}
turns:
  - user: Why do uploads stall?
    model:
      - think: The runbook may know of this.
      - {call: search_docs, arguments: {query: stalled uploads}}
  - results: {search_docs: see the chapter on quotas}
    model:
      - think: So I need that chapter too.
      - {call: read_chapter, arguments: {heading: storage quota limits}}
  - results: {read_chapter: each team may keep ten gigabytes}
    model:
      - think: That explains it well enough.
      - say: The quota is used up.
  - user: Thank you very much.
    model:
      - say: You are welcome.
