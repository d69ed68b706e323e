interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Reply with OK."}],"tools":[{"type":"function","name":"get status!","description":"Its name has a space and a symbol.","parameters":{"type":"object","properties":{}}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/bad-tools[responses-plain-resent]
        scenario: fba1c179e8c83778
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
        {"completed_at":1798197810,"created_at":1798197810,"id":"resp_FnJfIQus8FEQWTFzQ2xpRiLtHhix3TzD","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{}","call_id":"fc_il9f5cv9XQw9RbALJsVBH9BndXaNgg0v","name":"get status!"}],"status":"completed","usage":{"input_tokens":172,"output_tokens":16,"total_tokens":188,"input_tokens_details":{"cached_tokens":0}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Reply with OK."}],"tools":[{"type":"function","name":"get_status","description":"Its parameter has a type that does not exist.","parameters":{"type":"object","properties":{"job":{"type":"whole-number"}}}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 400
      message: Bad Request
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"error":{"code":400,"message":"Unable to generate parser for this template. Automatic parser generation failed: JSON schema conversion failed:\nUnrecognized schema: {\"type\":\"whole-number\"}","type":"invalid_request_error"}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Reply with OK."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"function","name":"get_logs"},"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798197938,"created_at":1798197938,"id":"resp_iPmybu7hOHz4Fa6BFLIMt9hMdYYrBAJX","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 1}","call_id":"fc_kt92tMoqO5wA2oW0rLXesoEkx1NznU4o","name":"get_status"}],"status":"completed","usage":{"input_tokens":186,"output_tokens":20,"total_tokens":206,"input_tokens_details":{"cached_tokens":58}}}
version: 1
