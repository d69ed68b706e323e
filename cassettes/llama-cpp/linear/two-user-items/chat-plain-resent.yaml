interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"My name is Noor."},{"role":"user","content":"I live in Ghent. Reply with OK."}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/two-user-items[chat-plain-resent]
        scenario: 9298e8e47b248200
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Noor."}}],"created":1798198375,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":51,"total_tokens":55,"prompt_tokens_details":{"cached_tokens":50}},"id":"chatcmpl-KkjtoQD85zw6CqfG17deKPdmyf7JeFK5","timings":{"cache_n":50,"prompt_n":1,"prompt_ms":6297.702,"prompt_per_token_ms":6297.702,"prompt_per_second":0.15878807857215219,"predicted_n":4,"predicted_ms":10890.593,"predicted_per_token_ms":2722.64825,"predicted_per_second":0.367289457975337}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"My name is Noor."},{"role":"user","content":"I live in Ghent. Reply with OK."},{"role":"assistant","content":"Noor."},{"role":"user","content":"Where do I live?"}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"I'm sorry, I'm unable to assist with your location inquiry. I am a language model trained to process text data."}}],"created":1798198564,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":26,"prompt_tokens":69,"total_tokens":95,"prompt_tokens_details":{"cached_tokens":54}},"id":"chatcmpl-W8f5E7bqQJvq3VNmJgJ4MNVmwxaePBmP","timings":{"cache_n":54,"prompt_n":15,"prompt_ms":7610.799,"prompt_per_token_ms":507.3866,"prompt_per_second":1.9708837403273956,"predicted_n":26,"predicted_ms":175011.147,"predicted_per_token_ms":6731.197961538462,"predicted_per_second":0.14856196559868268}}
version: 1
