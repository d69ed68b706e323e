interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the weather in Oslo and in Lima, both at once."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"parallel_tool_calls":false,"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/one-call-at-a-time[chat-plain-resent]
        scenario: 4630d132b90cb33d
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"fWFIi1EwyUzZSP2DzXwh3MzTHiuEuFOZ"},{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"},"id":"XavtXP6Bfdrpp6G9L5e0v2BsRbHAjM5D"}]}}],"created":1798199537,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":42,"prompt_tokens":194,"total_tokens":236,"prompt_tokens_details":{"cached_tokens":176}},"id":"chatcmpl-o1GWneYf2ApI8WUSNYaWXSAtvcOx3yIC","timings":{"cache_n":176,"prompt_n":18,"prompt_ms":8558.459,"prompt_per_token_ms":475.4699444444445,"prompt_per_second":2.1031823602823825,"predicted_n":42,"predicted_ms":258223.016,"predicted_per_token_ms":6148.1670476190475,"predicted_per_second":0.162650102421544}}
version: 1
