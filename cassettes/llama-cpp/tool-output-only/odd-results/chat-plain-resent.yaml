interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: tool-output-only/odd-results[chat-plain-resent]
        scenario: d6f2f8ca65412e11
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"},"id":"sF7kEqkk6QgtFM090HpM8ayzYcg4Gv6O"}]}}],"created":1798199794,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":190,"total_tokens":210,"prompt_tokens_details":{"cached_tokens":189}},"id":"chatcmpl-Y2RYCvY99HPzrkcuYwoKY3KjO2dGxuDb","timings":{"cache_n":189,"prompt_n":1,"prompt_ms":1971.388,"prompt_per_token_ms":1971.388,"prompt_per_second":0.5072568160098367,"predicted_n":20,"predicted_ms":38200.292,"predicted_per_token_ms":1910.0146,"predicted_per_second":0.5235562073713991}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."},{"role":"assistant","content":null,"tool_calls":[{"id":"sF7kEqkk6QgtFM090HpM8ayzYcg4Gv6O","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"sF7kEqkk6QgtFM090HpM8ayzYcg4Gv6O","content":""}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The logs for job 382 have been retrieved."}}],"created":1798199816,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":223,"total_tokens":234,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-6VmjSfs6bHj2WmkxwLX4lIPk2QGEvi85","timings":{"cache_n":216,"prompt_n":7,"prompt_ms":2113.157,"prompt_per_token_ms":301.87957142857147,"prompt_per_second":3.3125792357122537,"predicted_n":11,"predicted_ms":17940.313,"predicted_per_token_ms":1630.9375454545452,"predicted_per_second":0.6131442634250585}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."},{"role":"assistant","content":null,"tool_calls":[{"id":"sF7kEqkk6QgtFM090HpM8ayzYcg4Gv6O","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"sF7kEqkk6QgtFM090HpM8ayzYcg4Gv6O","content":"{\"lines\": [\"première ligne\", \"a \\\"quoted\\\" path C:\\\\tmp\"], \"code\": \"007\", \"size\": 12345678901234567890123}"}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The logs of job 382 are as follows:\n- Première ligne: a \"quoted\" path C:\\\\tmp\n- Code: 007\n- Size: 12345678901234567890123"}}],"created":1798199894,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":43,"prompt_tokens":261,"total_tokens":304,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-my2d8MdjCtDxSPS62deXL76tDrheYc5H","timings":{"cache_n":216,"prompt_n":45,"prompt_ms":4804.01,"prompt_per_token_ms":106.75577777777778,"prompt_per_second":9.367174506297864,"predicted_n":43,"predicted_ms":71591.139,"predicted_per_token_ms":1664.9102093023255,"predicted_per_second":0.6006329917449701}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."},{"role":"assistant","content":null,"tool_calls":[{"id":"sF7kEqkk6QgtFM090HpM8ayzYcg4Gv6O","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"sF7kEqkk6QgtFM090HpM8ayzYcg4Gv6O","content":"permission was denied"}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"I'm sorry, but it seems there was an issue retrieving the logs. Could you please provide more details or check if you have the correct job ID?"}}],"created":1798199952,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":227,"total_tokens":259,"prompt_tokens_details":{"cached_tokens":217}},"id":"chatcmpl-ZPx9xusmA5ute1lo5xRHN2rRXYoJ0pjv","timings":{"cache_n":217,"prompt_n":10,"prompt_ms":2102.574,"prompt_per_token_ms":210.25740000000002,"prompt_per_second":4.756075172621748,"predicted_n":32,"predicted_ms":53943.201,"predicted_per_token_ms":1685.72503125,"predicted_per_second":0.5932165575417002}}
version: 1
