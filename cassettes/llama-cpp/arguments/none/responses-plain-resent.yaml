interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What time is it?"}],"tools":[{"type":"function","name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: arguments/none[responses-plain-resent]
        scenario: a000579ce2b3cc6c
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
        {"completed_at":1798197817,"created_at":1798197817,"id":"resp_fpOLePgJDY7AVBIXHGL2NhkJ24a0fOGU","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{}","call_id":"fc_pIWgFf4yD5zCjusGQU0aWcWMPOjDAvqo","name":"get_time"}],"status":"completed","usage":{"input_tokens":169,"output_tokens":16,"total_tokens":185,"input_tokens_details":{"cached_tokens":0}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What time is it?"},{"type":"function_call","call_id":"fc_pIWgFf4yD5zCjusGQU0aWcWMPOjDAvqo","name":"get_time","arguments":"{}"},{"type":"function_call_output","call_id":"fc_pIWgFf4yD5zCjusGQU0aWcWMPOjDAvqo","output":"half past twelve"}],"tools":[{"type":"function","name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798197907,"created_at":1798197907,"id":"resp_GnU4xQApJX9PqLHJonlDMhR0afo8KWI6","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The current time is twelve thirty minutes past twelve."}],"id":"msg_0RTdZXSRlm7PfDhOhvLTsYJySIB9nXDt","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":202,"output_tokens":11,"total_tokens":213,"input_tokens_details":{"cached_tokens":181}}}
version: 1
