title: Code that the vendor runs keeps its container, its output and its files
tags: [kinds]
mock: required
tools:
  code: {responses: {type: code_interpreter, container: {type: auto, memory_limit: 4g}}}
  get_time: {from: ../../_tools.yaml}
turns:
  - user: Count the failed jobs.
    raw: {responses: {include: [code_interpreter_call.outputs], tool_choice: {type: code_interpreter}}}
    model:
      - &call
        responses:
          type: code_interpreter_call
          id: ci_1
          status: completed
          container_id: cntr_1
          code: "print('failed jobs:', sum([1, 0, 1]))"
          outputs: [{type: logs, logs: "failed jobs: 2\n"}]
      - responses:
          type: message
          id: msg_1
          role: assistant
          status: completed
          content:
            - type: output_text
              text: Two have failed.
              logprobs: []
              annotations:
                - {type: container_file_citation, container_id: cntr_1, file_id: cfile_1, filename: jobs.csv, start_index: 0, end_index: 3}
                - {type: file_path, file_id: cfile_1, index: 0}
  - user: What time is it?
    model:
      - call: get_time
  - results: {get_time: "12:30"}
    model:
      - say: It is half past twelve.
  - after: null # the same items as a history that the client brings along
    items:
      - user: Count the failed jobs.
      - *call
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
