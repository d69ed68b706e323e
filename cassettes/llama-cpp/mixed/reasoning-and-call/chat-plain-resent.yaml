interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: mixed/reasoning-and-call[chat-plain-resent]
        scenario: ac23acfa06f5283a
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"},"id":"zGNtqwIalNsx19aueQw2NyjCcQITzn4O"}]}}],"created":1798198343,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":188,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":187}},"id":"chatcmpl-z7zcLibncsJDCUq8r4kmbgRKNjckhNAE","timings":{"cache_n":187,"prompt_n":1,"prompt_ms":4370.507,"prompt_per_token_ms":4370.507,"prompt_per_second":0.22880640621328374,"predicted_n":20,"predicted_ms":119547.869,"predicted_per_token_ms":5977.3934500000005,"predicted_per_second":0.16729700133759806}}
version: 1
