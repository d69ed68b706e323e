interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"The name of the ship is Halcyon, and you keep every answer short."},{"role":"user","content":"Reply with OK."}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: rehydration/system-item[chat-plain-resent]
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
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"OK"}}],"created":1798198852,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":2,"prompt_tokens":34,"total_tokens":36,"prompt_tokens_details":{"cached_tokens":33}},"id":"chatcmpl-pPzll0TU3KhhakE0a9C76XAvCVKrEbff","timings":{"cache_n":33,"prompt_n":1,"prompt_ms":7612.683,"prompt_per_token_ms":7612.683,"prompt_per_second":0.13135973217326927,"predicted_n":2,"predicted_ms":13863.965,"predicted_per_token_ms":6931.9825,"predicted_per_second":0.14425887543714946}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"The name of the ship is Halcyon, and you keep every answer short."},{"role":"user","content":"Reply with OK."},{"role":"assistant","content":"OK"},{"role":"user","content":"What is the ship called?"}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Halcyon"}}],"created":1798198904,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":51,"total_tokens":55,"prompt_tokens_details":{"cached_tokens":35}},"id":"chatcmpl-UEAVuGv8MIqoUaYku4fOQTuuSalQsNyX","timings":{"cache_n":35,"prompt_n":16,"prompt_ms":14372.231,"prompt_per_token_ms":898.2644375,"prompt_per_second":1.1132579207779223,"predicted_n":4,"predicted_ms":32959.265,"predicted_per_token_ms":8239.81625,"predicted_per_second":0.12136192964254512}}
version: 1
