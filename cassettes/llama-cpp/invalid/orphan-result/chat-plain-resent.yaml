interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"tool","tool_call_id":"call_63f98b6e7d09bb06c8f89dd1","content":"nobody asked for this"},{"role":"user","content":"How is job 382?"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/orphan-result[chat-plain-resent]
        scenario: c18509044bf81b73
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"},"id":"7ZQmqigbLEuuo9PKJy2oHz0sVuiI3HL2"}]}}],"created":1798197856,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":203,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-vfg9eLwYE8QE8KOqmLuKRT6c2Fal5Iig","timings":{"cache_n":0,"prompt_n":203,"prompt_ms":55682.752,"prompt_per_token_ms":274.2992709359606,"prompt_per_second":3.6456531458789967,"predicted_n":20,"predicted_ms":124500.41,"predicted_per_token_ms":6225.0205000000005,"predicted_per_second":0.16064204125914122}}
version: 1
