interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You keep every answer short."},{"role":"developer","content":"The name of the ship is Halcyon."},{"role":"user","content":"Reply with OK."}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/developer[chat-plain-resent]
        scenario: c684ee733fdae48a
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
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"OK."}}],"created":1798199162,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":3,"prompt_tokens":38,"total_tokens":41,"prompt_tokens_details":{"cached_tokens":37}},"id":"chatcmpl-czuXMAfcIDbs8eGgtjSyQk920RNhpWtC","timings":{"cache_n":37,"prompt_n":1,"prompt_ms":10672.11,"prompt_per_token_ms":10672.11,"prompt_per_second":0.09370218260493941,"predicted_n":3,"predicted_ms":15513.237,"predicted_per_token_ms":5171.079,"predicted_per_second":0.19338323781168304}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You keep every answer short."},{"role":"developer","content":"The name of the ship is Halcyon."},{"role":"user","content":"Reply with OK."},{"role":"assistant","content":"OK."},{"role":"user","content":"What is the ship called?"}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Halcyon."}}],"created":1798199203,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":5,"prompt_tokens":56,"total_tokens":61,"prompt_tokens_details":{"cached_tokens":40}},"id":"chatcmpl-9y0ReWoNwKXJvARG2mgEppHEO1Gdjh3L","timings":{"cache_n":40,"prompt_n":16,"prompt_ms":5934.592,"prompt_per_token_ms":370.912,"prompt_per_second":2.6960572858252094,"predicted_n":5,"predicted_ms":31051.681,"predicted_per_token_ms":6210.3362,"predicted_per_second":0.1610218783324484}}
version: 1
