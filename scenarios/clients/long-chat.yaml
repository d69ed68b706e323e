title: Calls and their results stay together in a chat that is long enough to be trimmed or compacted
tags: [trouble]
history: [resent]
description: No question takes more than two requests, so a limit on steps does not end it.
instructions: Answer briefly.
tools:
  get_weather: {from: ../_tools.yaml}
  search_docs: {from: ../_tools.yaml}
turns:
  - repeat: 8
    turns:
      - user: What does the runbook say on this page?
        model:
          - {call: search_docs, arguments: {query: page}}
      - results: [{call: search_docs, output: a page of the runbook, pad_to: 8000}]
        model:
          - say: It is about the weather.
      - user: Get the weather, and the footnote.
        model:
          - {call: get_weather, arguments: {city: Station}}
          - {call: search_docs, arguments: {query: footnote}}
      - results: {get_weather: light rain, search_docs: a short footnote}
        model:
          - say: It rains, and the footnote is short.
