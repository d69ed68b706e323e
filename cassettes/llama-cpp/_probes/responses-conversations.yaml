interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/conversations
    headers:
      content-type: [application/json]
    body: |-
      {}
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
          absent: The target has no Conversations API (404).
          socket_wants_model: false
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
      side: client
      notes:
        turn: 1
    status:
      code: 404
      message: Not Found
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"error":{"message":"File Not Found","type":"not_found_error","code":404}}
version: 1
