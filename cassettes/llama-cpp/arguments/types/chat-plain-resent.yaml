interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: arguments/types[chat-plain-resent]
        scenario: ac1d58cd8078710c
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 1234567890123456, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019e 東京\"}"},"id":"6gPF4yzRQYMnOYEJIU555yc8YXeXTOsR"}]}}],"created":1798199770,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":85,"prompt_tokens":298,"total_tokens":383,"prompt_tokens_details":{"cached_tokens":292}},"id":"chatcmpl-8bkp8z0NnKAP8z9rfpf3y1Z6UcRTZ4rh","timings":{"cache_n":292,"prompt_n":6,"prompt_ms":3509.121,"prompt_per_token_ms":584.8535,"prompt_per_second":1.7098298975726398,"predicted_n":85,"predicted_ms":260682.918,"predicted_per_token_ms":3066.8578588235296,"predicted_per_second":0.32606662781026563}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 12345678901234567890123, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 1234567890123456, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019e Tokyo\"}"},"id":"GAEht0jyhgDQZIJjx4PWpSSPj3k6tBz9"}]}}],"created":1798199924,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":83,"prompt_tokens":378,"total_tokens":461,"prompt_tokens_details":{"cached_tokens":292}},"id":"chatcmpl-TYaS9zEE2cgylUsxL3nEc1RWjzgn75jX","timings":{"cache_n":292,"prompt_n":86,"prompt_ms":2783.357,"prompt_per_token_ms":32.364616279069764,"prompt_per_second":30.89794086780819,"predicted_n":83,"predicted_ms":149474.93,"predicted_per_token_ms":1800.9027710843372,"predicted_per_second":0.55527706218026}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 12345678901234567890123, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer","enum":[3]},"code":{"type":"string","enum":["007"]},"serial":{"type":"integer","enum":[12345678901234567890123]},"ratio":{"type":"number"},"done":{"type":"boolean","enum":[false]},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string","enum":["Zoë 東京"]}}}}}],"tool_choice":{"type":"function","function":{"name":"record"}},"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 1.2345678901234568e+22, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}"},"id":"lkjr3y9MBgOlXuin4b0zqZAhzT9iQd8c"}]}}],"created":1798200075,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":88,"prompt_tokens":421,"total_tokens":509,"prompt_tokens_details":{"cached_tokens":420}},"id":"chatcmpl-WILQ8uOmvsGwCwVHiWq3ORkEqVbXTXDM","timings":{"cache_n":420,"prompt_n":1,"prompt_ms":1298.589,"prompt_per_token_ms":1298.589,"prompt_per_second":0.7700665876578348,"predicted_n":88,"predicted_ms":148736.077,"predicted_per_token_ms":1690.182693181818,"predicted_per_second":0.59165201728428}}
version: 1
