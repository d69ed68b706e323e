title: Calls and their results stay together in a tool loop that is long enough to be trimmed or compacted
tags: [trouble]
history: [resent]
description: Its rounds differ in length, so that a window of a fixed size cuts into one. One reply reports a full context.
instructions: Answer briefly.
tools:
  get_weather: {from: ../_tools.yaml}
  search_docs: {from: ../_tools.yaml}
  notify: {from: ../_tools.yaml}
turns:
  - user: Go through the runbook, and keep the team informed.
    model:
      - {call: search_docs, arguments: {query: contents}}
  - repeat: 11
    turns:
      - results: [{call: search_docs, output: a page of the runbook, pad_to: 6000}]
        model:
          - say: This page needs the weather and a note.
          - {call: get_weather, arguments: {city: Station}}
          - {call: notify, arguments: {text: A page is read.}}
      - results: {get_weather: light rain, notify: the note is sent}
        model:
          - {call: get_weather, arguments: {city: Harbour}}
          - {call: notify, arguments: {text: The weather is known.}}
          - {call: search_docs, arguments: {query: footnote}}
      - results: {get_weather: a fresh wind, notify: the team has read it, search_docs: a short footnote}
        model:
          - {call: search_docs, arguments: {query: page}}
  - results: {search_docs: the last page}
    usage: {input: 990000, output: 20}
    model:
      - {call: search_docs, arguments: {query: index}}
  - results: {search_docs: the index}
    model:
      - {call: notify, arguments: {text: The runbook is read.}}
  - results: {notify: the last note is sent}
    model:
      - say: I have read the whole runbook.
