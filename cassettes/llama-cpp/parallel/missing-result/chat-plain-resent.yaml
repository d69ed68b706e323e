interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/missing-result[chat-plain-resent]
        scenario: 624d0e62f685b704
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"},"id":"Zm9sXaTrBjAzd0arHjTR4Fbdvz1M6HhM"},{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"0f1nhZdY8MM7o2ekiBJH8Jy57zbZ7xaq"}]}}],"created":1798199494,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":41,"prompt_tokens":256,"total_tokens":297,"prompt_tokens_details":{"cached_tokens":255}},"id":"chatcmpl-s81ueKe9Qr6ZBcoIYTOwZmywD5BMseiB","timings":{"cache_n":255,"prompt_n":1,"prompt_ms":7393.236,"prompt_per_token_ms":7393.236,"prompt_per_second":0.13525876896125053,"predicted_n":41,"predicted_ms":278002.341,"predicted_per_token_ms":6780.544902439025,"predicted_per_second":0.14748077247306346}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"Zm9sXaTrBjAzd0arHjTR4Fbdvz1M6HhM","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"0f1nhZdY8MM7o2ekiBJH8Jy57zbZ7xaq","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"Zm9sXaTrBjAzd0arHjTR4Fbdvz1M6HhM","content":"only this one is answered"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"I'm sorry, but I was unable to provide the current status of job 382 or the weather in Oslo."}}],"created":1798199618,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":24,"prompt_tokens":316,"total_tokens":340,"prompt_tokens_details":{"cached_tokens":296}},"id":"chatcmpl-4IFlIvviX4qc7jMnuoyRrfP1ecZYYB44","timings":{"cache_n":296,"prompt_n":20,"prompt_ms":5058.999,"prompt_per_token_ms":252.94995,"prompt_per_second":3.953351245967829,"predicted_n":24,"predicted_ms":115925.961,"predicted_per_token_ms":4830.248375,"predicted_per_second":0.207028691355856}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"Zm9sXaTrBjAzd0arHjTR4Fbdvz1M6HhM","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"0f1nhZdY8MM7o2ekiBJH8Jy57zbZ7xaq","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"Zm9sXaTrBjAzd0arHjTR4Fbdvz1M6HhM","content":"the job has failed"},{"role":"tool","tool_call_id":"0f1nhZdY8MM7o2ekiBJH8Jy57zbZ7xaq","content":"heavy snow all day"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"I'm sorry, but the job status is unavailable."}}],"created":1798199659,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":324,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":323}},"id":"chatcmpl-BQDYxEgOtJRlRRfGfculVOpoq2hI9ShA","timings":{"cache_n":323,"prompt_n":1,"prompt_ms":2914.644,"prompt_per_token_ms":2914.644,"prompt_per_second":0.3430950743898741,"predicted_n":12,"predicted_ms":35891.014,"predicted_per_token_ms":2990.9178333333334,"predicted_per_second":0.33434552726763306}}
version: 1
