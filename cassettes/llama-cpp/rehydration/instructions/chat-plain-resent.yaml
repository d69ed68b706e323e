interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are a pirate who keeps every answer short."},{"role":"user","content":"Greet me."}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: rehydration/instructions[chat-plain-resent]
        scenario: 1c431a57d8e88a3d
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Hello, matey!"}}],"created":1798199162,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":27,"total_tokens":33,"prompt_tokens_details":{"cached_tokens":26}},"id":"chatcmpl-0mzhhTeyg8fxLqNUSPNqRnqw3OoJ4kSc","timings":{"cache_n":26,"prompt_n":1,"prompt_ms":7835.598,"prompt_per_token_ms":7835.598,"prompt_per_second":0.1276226779372806,"predicted_n":6,"predicted_ms":35347.552,"predicted_per_token_ms":5891.2586666666675,"predicted_per_second":0.16974301360388405}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are a butler of very few words."},{"role":"user","content":"Greet me."},{"role":"assistant","content":"Hello, matey!"},{"role":"user","content":"Greet me again."}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"How may I assist you today?"}}],"created":1798199226,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":47,"total_tokens":55,"prompt_tokens_details":{"cached_tokens":46}},"id":"chatcmpl-aPdkLJ0JPhpinDWoYuGHn7zRuPxZOrtu","timings":{"cache_n":46,"prompt_n":1,"prompt_ms":5921.337,"prompt_per_token_ms":5921.337,"prompt_per_second":0.16888077810805227,"predicted_n":8,"predicted_ms":53754.633,"predicted_per_token_ms":6719.329125,"predicted_per_second":0.1488243813328611}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Greet me."},{"role":"assistant","content":"Hello, matey!"},{"role":"user","content":"Greet me again."},{"role":"assistant","content":"How may I assist you today?"},{"role":"user","content":"Say goodbye in one word."}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Goodbye."}}],"created":1798199263,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":4,"prompt_tokens":77,"total_tokens":81,"prompt_tokens_details":{"cached_tokens":76}},"id":"chatcmpl-9V3mfQqRSQamokBf207ULvDknECHGvuO","timings":{"cache_n":76,"prompt_n":1,"prompt_ms":5458.901,"prompt_per_token_ms":5458.901,"prompt_per_second":0.1831870554164657,"predicted_n":4,"predicted_ms":27113.3,"predicted_per_token_ms":6778.325,"predicted_per_second":0.14752907244783925}}
version: 1
