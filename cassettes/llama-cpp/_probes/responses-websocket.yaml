interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      upgrade: [websocket]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say OK."}],"max_output_tokens":16,"stream":true,"temperature":0}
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
          absent: 'The target has no WebSocket: the upgrade to a WebSocket was refused with HTTP 404.'
          socket_wants_model: false
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
      side: client
      notes:
        turn: 1
      ending: cut
      detail: the upgrade to a WebSocket was refused with HTTP 404
    status:
      code: 0
      message: ''
    headers: {}
    body:
      string: ''
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses?model=granite-4.0-350m
    headers:
      upgrade: [websocket]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say OK."}],"max_output_tokens":16,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      ending: cut
      detail: the upgrade to a WebSocket was refused with HTTP 404
    status:
      code: 0
      message: ''
    headers: {}
    body:
      string: ''
version: 1
