title: Texts and results in several parts reach the model whole
tags: [agents]
mock: required
tools:
  get_logs: {from: ../_tools.yaml}
turns:
  - items:
      - responses:
          type: message
          role: developer
          content: [{type: input_text, text: You look after batch jobs.}, {type: input_text, text: Answer briefly.}]
      - responses:
          type: message
          role: user
          content: [{type: input_text, text: Job 382 has failed.}, {type: input_text, text: Read its log.}]
    model:
      - responses:
          type: message
          id: msg_1
          role: assistant
          status: completed
          content:
            - {type: output_text, text: "I will read it. ", annotations: [], logprobs: []}
            - {type: output_text, text: One moment., annotations: [], logprobs: []}
      - call: get_logs
        as: logs
        arguments: {job: 382}
  - items:
      - responses:
          type: function_call_output
          call_id: logs
          output: [{type: input_text, text: "line 1: started"}, {type: input_text, text: "line 2: out of memory"}]
    model:
      - say: It ran out of memory.
  - user: Is there more to do?
    model:
      - say: No, that is all.
