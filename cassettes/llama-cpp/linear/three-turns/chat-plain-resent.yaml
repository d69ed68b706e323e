interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/three-turns[chat-plain-resent]
        scenario: 58920654f875f5b1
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"},"id":"J7WpnmB5zhb0eAEMpwCNkUDTRL5cm16M"}]}}],"created":1798198951,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":315,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":314}},"id":"chatcmpl-i2bZITloW4w8xcYhV3CeIrMi8JFe71yW","timings":{"cache_n":314,"prompt_n":1,"prompt_ms":10854.287,"prompt_per_token_ms":10854.287,"prompt_per_second":0.09212949685225755,"predicted_n":20,"predicted_ms":144496.235,"predicted_per_token_ms":7224.811749999999,"predicted_per_second":0.13841191087089572}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."},{"role":"assistant","content":null,"tool_calls":[{"id":"J7WpnmB5zhb0eAEMpwCNkUDTRL5cm16M","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"J7WpnmB5zhb0eAEMpwCNkUDTRL5cm16M","content":"the job has failed"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"},"id":"3rq8CBcY1ZeWhqUfbRXmEMwjc0KlriiG"}]}}],"created":1798199095,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":353,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":160}},"id":"chatcmpl-JGPIrwGQbpY9WaVQAXvjJkmMwLmvXCpI","timings":{"cache_n":160,"prompt_n":193,"prompt_ms":7793.803,"prompt_per_token_ms":40.382398963730566,"prompt_per_second":24.76326383923227,"predicted_n":20,"predicted_ms":128204.098,"predicted_per_token_ms":6410.2049,"predicted_per_second":0.15600125356367314}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."},{"role":"assistant","content":null,"tool_calls":[{"id":"J7WpnmB5zhb0eAEMpwCNkUDTRL5cm16M","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"J7WpnmB5zhb0eAEMpwCNkUDTRL5cm16M","content":"the job has failed"},{"role":"assistant","content":null,"tool_calls":[{"id":"3rq8CBcY1ZeWhqUfbRXmEMwjc0KlriiG","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"3rq8CBcY1ZeWhqUfbRXmEMwjc0KlriiG","content":"ran out of memory"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"restart_job","arguments":"{\"job\": 382}"},"id":"OIPNrmSLSPa2HxL31Y15ZZXBMyA1sgmv"}]}}],"created":1798199241,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":391,"total_tokens":411,"prompt_tokens_details":{"cached_tokens":390}},"id":"chatcmpl-cZcWAO6mIZevAD7FKzWUxFKVhZ2WLhrt","timings":{"cache_n":390,"prompt_n":1,"prompt_ms":6466.766,"prompt_per_token_ms":6466.766,"prompt_per_second":0.15463679990894985,"predicted_n":20,"predicted_ms":130845.982,"predicted_per_token_ms":6542.2991,"predicted_per_second":0.1528514647090959}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."},{"role":"assistant","content":null,"tool_calls":[{"id":"J7WpnmB5zhb0eAEMpwCNkUDTRL5cm16M","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"J7WpnmB5zhb0eAEMpwCNkUDTRL5cm16M","content":"the job has failed"},{"role":"assistant","content":null,"tool_calls":[{"id":"3rq8CBcY1ZeWhqUfbRXmEMwjc0KlriiG","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"3rq8CBcY1ZeWhqUfbRXmEMwjc0KlriiG","content":"ran out of memory"},{"role":"assistant","content":null,"tool_calls":[{"id":"OIPNrmSLSPa2HxL31Y15ZZXBMyA1sgmv","type":"function","function":{"name":"restart_job","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"OIPNrmSLSPa2HxL31Y15ZZXBMyA1sgmv","content":"restarted just now"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The job 382 has been restarted."}}],"created":1798199319,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":9,"prompt_tokens":429,"total_tokens":438,"prompt_tokens_details":{"cached_tokens":410}},"id":"chatcmpl-CXWg2MD4OOuLiInpzIN0foxBW3PO0lUG","timings":{"cache_n":410,"prompt_n":19,"prompt_ms":12916.964,"prompt_per_token_ms":679.8402105263158,"prompt_per_second":1.4709338819865103,"predicted_n":9,"predicted_ms":55654.271,"predicted_per_token_ms":6183.807888888889,"predicted_per_second":0.16171265633863033}}
version: 1
