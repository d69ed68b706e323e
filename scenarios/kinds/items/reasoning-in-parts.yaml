title: Reasoning with several summaries, and with none, goes back whole
tags: [kinds]
mock: required
tools:
  get_status: {from: ../../_tools.yaml}
  get_logs: {from: ../../_tools.yaml}
raw: {responses: {reasoning: {summary: detailed}}}
turns:
  - user: Why did job 382 fail?
    model:
      - responses:
          type: reasoning
          id: rs_1
          encrypted_content: gAAAAABmZmlyc3QgdGhvdWdodA==
          summary:
            - {type: summary_text, text: "**Finding the job**\n\nI need its state."}
            - {type: summary_text, text: "**Planning**\n\nThe log comes after that."}
      - call: get_status
        arguments: {job: 382}
  - results: {get_status: the job has failed}
    model:
      - responses: {type: reasoning, id: rs_2, encrypted_content: gAAAAABzZWNvbmQgdGhvdWdodA==, summary: []}
      - call: get_logs
        arguments: {job: 382}
  - results: {get_logs: out of memory}
    model:
      - say: It ran out of memory.
