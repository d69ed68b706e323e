interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"system","content":"The name of the ship is Halcyon, and you keep every answer short."},{"type":"message","role":"user","content":"Reply with OK."}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: rehydration/system-item[responses-plain-resent]
        scenario: 7e204bad5fcc013d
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
        {"completed_at":1798198782,"created_at":1798198782,"id":"resp_lAFOKd58ddNi01GLHYovwgQU2fpstZvT","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK"}],"id":"msg_NBCfGc3K4mxtasVrWg0kjamw0NVRWUzW","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":34,"output_tokens":2,"total_tokens":36,"input_tokens_details":{"cached_tokens":3}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"system","content":"The name of the ship is Halcyon, and you keep every answer short."},{"type":"message","role":"user","content":"Reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK"}]},{"type":"message","role":"user","content":"What is the ship called?"}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798198820,"created_at":1798198820,"id":"resp_vCwEJOwz8Tgb2Vf22zOiA3h6SarmqliI","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Halcyon"}],"id":"msg_QFMMZZYLD94vkmjSrm0BSVSujSjYRyDX","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":51,"output_tokens":4,"total_tokens":55,"input_tokens_details":{"cached_tokens":35}}}
version: 1
