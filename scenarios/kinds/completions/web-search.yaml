title: A search by the vendor keeps its settings and its citations
tags: [kinds]
mock: required
protocols: [chat]
raw:
  chat:
    web_search_options: {search_context_size: low, user_location: {type: approximate, approximate: {timezone: Europe/Oslo}}}
turns:
  - user: What does exit code 137 mean?
    model:
      - chat:
          content: The job ran out of memory.
          annotations:
            - type: url_citation
              url_citation: {url: "https://runbook.example.com/137", title: Exit codes, start_index: 0, end_index: 26}
  - user: Is there more to do?
    model:
      - say: No, that is all.
