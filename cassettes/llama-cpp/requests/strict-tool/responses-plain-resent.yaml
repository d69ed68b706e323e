interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Cancel job 382."}],"tools":[{"type":"function","name":"cancel_job","description":"Cancel a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"],"additionalProperties":false},"strict":true}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/strict-tool[responses-plain-resent]
        scenario: 139bcc4f2b77e8c4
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
        {"completed_at":1798200391,"created_at":1798200391,"id":"resp_JZGOtr9UJSvqDUycR9zU06r5R83MjYE1","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_otRlRRJxvuLoj0KmdgyfKbV68fWKcEuB","name":"cancel_job"}],"status":"completed","usage":{"input_tokens":188,"output_tokens":20,"total_tokens":208,"input_tokens_details":{"cached_tokens":57}}}
version: 1
