interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say OK."}],"max_output_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          max_output_tokens: 512
          socket_wants_model: false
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
        {"completed_at":1798207491,"created_at":1798207491,"id":"resp_GOaH2SPoIRUvNpaEtbIacMqKOzaSKApW","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I'm unable to assist with that request. I'm"}],"id":"msg_OC1jYQmTFfeCmMnRbIfQ4l9KF95vAoJc","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":33,"output_tokens":16,"total_tokens":49,"input_tokens_details":{"cached_tokens":0}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","previous_response_id":"resp_GOaH2SPoIRUvNpaEtbIacMqKOzaSKApW","input":[{"type":"message","role":"user","content":"Say OK."}],"max_output_tokens":16,"stream":false,"temperature":0}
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
        {"error":{"code":400,"message":"llama.cpp does not support 'previous_response_id'.","type":"invalid_request_error"}}
version: 1
