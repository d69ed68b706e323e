interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Say OK."}],"max_completion_tokens":16,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"I'm sorry, but I'm unable to assist with that request. I'm"}}],"created":1798197638,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":33,"total_tokens":49,"prompt_tokens_details":{"cached_tokens":32}},"id":"chatcmpl-2KJkCSivdy7O74o5iadDiTYHttlyEz3A","timings":{"cache_n":32,"prompt_n":1,"prompt_ms":104.098,"prompt_per_token_ms":104.098,"prompt_per_second":9.606332494380295,"predicted_n":16,"predicted_ms":1254.878,"predicted_per_token_ms":78.429875,"predicted_per_second":12.750243449960873}}
version: 1
