interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"The name of the ship is Halcyon, and you keep every answer short.","messages":[{"role":"user","content":[{"type":"text","text":"Reply with OK."}]}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: rehydration/system-item[messages-plain-resent]
        scenario: 7e204bad5fcc013d
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          max_output_tokens: 512
          storage: 'on'
      side: client
      notes:
        turn: 1
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-b9c9fa9c442178f7","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":34,"output_tokens":3}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"The name of the ship is Halcyon, and you keep every answer short.","messages":[{"role":"user","content":[{"type":"text","text":"Reply with OK."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"What is the ship called?"}]}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-b7093ee0426048bc","type":"message","role":"assistant","content":[{"type":"text","text":"Halcyon"}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":52,"output_tokens":4}}
version: 1
