interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What time is it?"}],"tools":[{"type":"function","function":{"name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: arguments/none[chat-plain-resent]
        scenario: a000579ce2b3cc6c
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_time","arguments":"{}"},"id":"BX0WHJ2ZnhChCPV5ajMrNXVE7Gl5JMsw"}]}}],"created":1798197992,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":169,"total_tokens":185,"prompt_tokens_details":{"cached_tokens":168}},"id":"chatcmpl-xQLL2zNAr96Wd6dpAaT9afI8vHrMMLNH","timings":{"cache_n":168,"prompt_n":1,"prompt_ms":3674.197,"prompt_per_token_ms":3674.197,"prompt_per_second":0.2721683132396004,"predicted_n":16,"predicted_ms":81717.39,"predicted_per_token_ms":5107.336875,"predicted_per_second":0.19579675758121987}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What time is it?"},{"role":"assistant","content":null,"tool_calls":[{"id":"BX0WHJ2ZnhChCPV5ajMrNXVE7Gl5JMsw","type":"function","function":{"name":"get_time","arguments":"{}"}}]},{"role":"tool","tool_call_id":"BX0WHJ2ZnhChCPV5ajMrNXVE7Gl5JMsw","content":"half past twelve"}],"tools":[{"type":"function","function":{"name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The current time is twelve thirty minutes past twelve."}}],"created":1798198085,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":202,"total_tokens":213,"prompt_tokens_details":{"cached_tokens":181}},"id":"chatcmpl-Nv9u3ktLzFl1WtIPGsOsNvfPW6CVO08Z","timings":{"cache_n":181,"prompt_n":21,"prompt_ms":6557.634,"prompt_per_token_ms":312.2682857142857,"prompt_per_second":3.2023745149546317,"predicted_n":11,"predicted_ms":81833.108,"predicted_per_token_ms":7439.373454545454,"predicted_per_second":0.13441992206870598}}
version: 1
