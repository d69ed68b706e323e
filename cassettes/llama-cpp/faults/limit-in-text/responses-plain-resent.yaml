interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Write the numbers from one to fifty in words."}],"max_output_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: faults/limit-in-text[responses-plain-resent]
        scenario: 83f69317d31f79ae
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          max_output_tokens: 512
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
      side: client
      notes:
        turn: 1
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798197996,"created_at":1798197996,"id":"resp_zMI4uPZWfsRGe0NWq5ynX5geyB0oAkt6","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry for any confusion, but as a text-based AI language model,"}],"id":"msg_5vzngdV4uTan5jsRhVMkuNOnVBNtIuB6","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":40,"output_tokens":16,"total_tokens":56,"input_tokens_details":{"cached_tokens":39}}}
version: 1
