interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You keep every answer short.","input":[{"type":"message","role":"developer","content":"The name of the ship is Halcyon."},{"type":"message","role":"user","content":"Reply with OK."}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/developer[responses-plain-resent]
        scenario: c684ee733fdae48a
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
        {"completed_at":1798199087,"created_at":1798199087,"id":"resp_1RrwO4vEsyQwOl3an18CrHri2oaV9bHb","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"OK."}],"id":"msg_WzXeVAJ1eWttLfW76Kp5H5hFD36NP7GH","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":38,"output_tokens":3,"total_tokens":41,"input_tokens_details":{"cached_tokens":4}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You keep every answer short.","input":[{"type":"message","role":"developer","content":"The name of the ship is Halcyon."},{"type":"message","role":"user","content":"Reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK."}]},{"type":"message","role":"user","content":"What is the ship called?"}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798199132,"created_at":1798199132,"id":"resp_iU3lMrh3P679lq8VSQXCSk4CJtczDCTK","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Halcyon."}],"id":"msg_m9cH8iP1bdwQpyx7jPTZ0s3u9GL88hAw","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":56,"output_tokens":5,"total_tokens":61,"input_tokens_details":{"cached_tokens":40}}}
version: 1
