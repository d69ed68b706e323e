interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"function_call_output","call_id":"call_63f98b6e7d09bb06c8f89dd1","output":"nobody asked for this"},{"type":"message","role":"user","content":"How is job 382?"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/orphan-result[responses-plain-resent]
        scenario: c18509044bf81b73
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
        {"completed_at":1798198094,"created_at":1798198094,"id":"resp_eGlvB5r8E6JR2rS2WyGzXHjyePIofOG1","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_GhdxNhRgaU2NPaZwz2yVoVDE0V5VDW2Q","name":"get_status"}],"status":"completed","usage":{"input_tokens":203,"output_tokens":20,"total_tokens":223,"input_tokens_details":{"cached_tokens":177}}}
version: 1
