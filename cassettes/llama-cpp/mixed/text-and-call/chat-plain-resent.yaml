interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Say what you are about to do, then get the status of job 382."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: mixed/text-and-call[chat-plain-resent]
        scenario: 6a9b6e184e956385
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"},"id":"bFkrMxUyZ7jwMMJk4gyd4FUvv2l23W0V"}]}}],"created":1798198815,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":199,"total_tokens":219,"prompt_tokens_details":{"cached_tokens":177}},"id":"chatcmpl-J7BKTCUggxL5EAovL0BejDJwklp2zmXv","timings":{"cache_n":177,"prompt_n":22,"prompt_ms":5040.65,"prompt_per_token_ms":229.12045454545452,"prompt_per_second":4.364516481009394,"predicted_n":20,"predicted_ms":131773.367,"predicted_per_token_ms":6588.66835,"predicted_per_second":0.1517757378089914}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Say what you are about to do, then get the status of job 382.\n\nFirst say in one sentence what you will do. Make exactly this tool call: get_status with {\"job\": 382}."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"},"id":"Yqxfj0pZubB1lnXl4siidlrE539ZjAQW"}]}}],"created":1798198973,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":224,"total_tokens":244,"prompt_tokens_details":{"cached_tokens":193}},"id":"chatcmpl-lojDe9CM1HqjAdV00hHq0P5wLvfoF0A7","timings":{"cache_n":193,"prompt_n":31,"prompt_ms":10190.151,"prompt_per_token_ms":328.7145483870968,"prompt_per_second":3.0421531535695596,"predicted_n":20,"predicted_ms":142076.621,"predicted_per_token_ms":7103.831050000001,"predicted_per_second":0.1407691135897721}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Say what you are about to do, then get the status of job 382.\n\nFirst say in one sentence what you will do. Make exactly this tool call: get_status with {\"job\": 382}."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer","enum":[382]}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"},"id":"FxAzO9CKmlnQxb4V0t0Lu5sFBgSUtg7Z"}]}}],"created":1798199132,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":230,"total_tokens":250,"prompt_tokens_details":{"cached_tokens":92}},"id":"chatcmpl-UWV3odHp6iTu2Yquh6IVSoCOImCPAEY3","timings":{"cache_n":92,"prompt_n":138,"prompt_ms":6212.049,"prompt_per_token_ms":45.01484782608696,"prompt_per_second":22.21489238091973,"predicted_n":20,"predicted_ms":138280.439,"predicted_per_token_ms":6914.02195,"predicted_per_second":0.1446336166173149}}
version: 1
