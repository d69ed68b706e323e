title: A search in files keeps its settings, its results and its citations
tags: [kinds]
mock: required
tools:
  files:
    responses:
      type: file_search
      vector_store_ids: [vs_runbook]
      max_num_results: 4
      ranking_options: {ranker: auto, score_threshold: 0.25}
      filters: {type: eq, key: team, value: batch operations}
  get_time: {from: ../../_tools.yaml}
turns:
  - user: What does exit code 137 mean?
    raw: {responses: {include: [file_search_call.results], tool_choice: {type: file_search}}}
    model:
      - &call
        responses:
          type: file_search_call
          id: fs_1
          status: completed
          queries: [what exit code 137 means]
          results: [{file_id: file-codes, filename: codes.md, score: 0.75, text: 137 means that the job was killed.}]
      - responses:
          type: message
          id: msg_1
          role: assistant
          status: completed
          content:
            - type: output_text
              text: The job was killed.
              logprobs: []
              annotations:
                - {type: file_citation, file_id: file-codes, filename: codes.md, index: 19}
  - user: What time is it?
    model:
      - call: get_time
  - results: {get_time: "12:30"}
    model:
      - say: It is half past twelve.
  - after: null # the same items as a history that the client brings along
    items:
      - user: What does exit code 137 mean?
      - *call
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
