interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say what you are about to do, then get the status of job 382."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: mixed/text-and-call[responses-plain-resent]
        scenario: 6a9b6e184e956385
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
        {"completed_at":1798198406,"created_at":1798198406,"id":"resp_3QyJH0UAs99mWbidItjigkqhzRlFbAy1","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_0CkXlQu3sgRBRsiYSNA818tLeUxuDnjx","name":"get_status"}],"status":"completed","usage":{"input_tokens":199,"output_tokens":20,"total_tokens":219,"input_tokens_details":{"cached_tokens":177}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say what you are about to do, then get the status of job 382.\n\nFirst say in one sentence what you will do. Make exactly this tool call: get_status with {\"job\": 382}."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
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
        {"completed_at":1798198571,"created_at":1798198571,"id":"resp_AkyGIwR9SVQFRnBZ73mPQ5c3uYfOvoRg","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_308YPjCZYZxECkwa9TAlEdNzcOJQAnib","name":"get_status"}],"status":"completed","usage":{"input_tokens":224,"output_tokens":20,"total_tokens":244,"input_tokens_details":{"cached_tokens":193}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say what you are about to do, then get the status of job 382.\n\nFirst say in one sentence what you will do. Make exactly this tool call: get_status with {\"job\": 382}."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer","enum":[382]}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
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
        {"completed_at":1798198700,"created_at":1798198700,"id":"resp_qsJRqaB5FR9lVL0Jw798GI2jdM3HXZjp","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_iKUKpat7qyAKZWVigOv34gJGfAPXEg0A","name":"get_status"}],"status":"completed","usage":{"input_tokens":230,"output_tokens":20,"total_tokens":250,"input_tokens_details":{"cached_tokens":92}}}
version: 1
