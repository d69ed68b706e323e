interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/three-turns[chat-stream-resent]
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
      chunks: 262 362 285 2x286 287 284 805 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198132,"id":"chatcmpl-ehXL4nTB0irml5qQBftJCmR2RRfZ6H6i","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"eyKkNT1wT92gmXtXDj6QJIZwLSZLVeBX","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798198174,"id":"chatcmpl-ehXL4nTB0irml5qQBftJCmR2RRfZ6H6i","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198208,"id":"chatcmpl-ehXL4nTB0irml5qQBftJCmR2RRfZ6H6i","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798198214,"id":"chatcmpl-ehXL4nTB0irml5qQBftJCmR2RRfZ6H6i","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198219,"id":"chatcmpl-ehXL4nTB0irml5qQBftJCmR2RRfZ6H6i","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798198229,"id":"chatcmpl-ehXL4nTB0irml5qQBftJCmR2RRfZ6H6i","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798198238,"id":"chatcmpl-ehXL4nTB0irml5qQBftJCmR2RRfZ6H6i","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798198250,"id":"chatcmpl-ehXL4nTB0irml5qQBftJCmR2RRfZ6H6i","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198250,"id":"chatcmpl-ehXL4nTB0irml5qQBftJCmR2RRfZ6H6i","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":315,"total_tokens":335,"prompt_tokens_details":{"cached_tokens":102}},"timings":{"cache_n":102,"prompt_n":213,"prompt_ms":21317.622,"prompt_per_token_ms":100.08273239436619,"prompt_per_second":9.991733599554397,"predicted_n":20,"predicted_ms":118032.889,"predicted_per_token_ms":5901.64445,"predicted_per_second":0.16944429785159287}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."},{"role":"assistant","content":null,"tool_calls":[{"id":"eyKkNT1wT92gmXtXDj6QJIZwLSZLVeBX","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"eyKkNT1wT92gmXtXDj6QJIZwLSZLVeBX","content":"the job has failed"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 262 360 285 2x286 287 284 803 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198264,"id":"chatcmpl-CIXn7E5MqGDxbaW2y2yCflc0pGP2bcpn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"w6NQD2hYDCyTLOD6pBklzHm1MVhSFJ5d","type":"function","function":{"name":"get_logs","arguments":"{"}}]}}],"created":1798198314,"id":"chatcmpl-CIXn7E5MqGDxbaW2y2yCflc0pGP2bcpn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198338,"id":"chatcmpl-CIXn7E5MqGDxbaW2y2yCflc0pGP2bcpn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798198343,"id":"chatcmpl-CIXn7E5MqGDxbaW2y2yCflc0pGP2bcpn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198352,"id":"chatcmpl-CIXn7E5MqGDxbaW2y2yCflc0pGP2bcpn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798198364,"id":"chatcmpl-CIXn7E5MqGDxbaW2y2yCflc0pGP2bcpn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798198368,"id":"chatcmpl-CIXn7E5MqGDxbaW2y2yCflc0pGP2bcpn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798198375,"id":"chatcmpl-CIXn7E5MqGDxbaW2y2yCflc0pGP2bcpn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198375,"id":"chatcmpl-CIXn7E5MqGDxbaW2y2yCflc0pGP2bcpn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":353,"total_tokens":373,"prompt_tokens_details":{"cached_tokens":334}},"timings":{"cache_n":334,"prompt_n":19,"prompt_ms":8854.773,"prompt_per_token_ms":466.04068421052625,"prompt_per_second":2.1457354129800956,"predicted_n":20,"predicted_ms":110233.576,"predicted_per_token_ms":5511.6788,"predicted_per_second":0.18143292384890064}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."},{"role":"assistant","content":null,"tool_calls":[{"id":"eyKkNT1wT92gmXtXDj6QJIZwLSZLVeBX","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"eyKkNT1wT92gmXtXDj6QJIZwLSZLVeBX","content":"the job has failed"},{"role":"assistant","content":null,"tool_calls":[{"id":"w6NQD2hYDCyTLOD6pBklzHm1MVhSFJ5d","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"w6NQD2hYDCyTLOD6pBklzHm1MVhSFJ5d","content":"ran out of memory"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 262 363 285 2x286 287 284 810 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198389,"id":"chatcmpl-ymQKdf6P9q6amtyjoV3GjQJwYuS0Pb0l","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"7SQWT6CuavtKm1ImpWB5Ioc3Xd0VSG0h","type":"function","function":{"name":"restart_job","arguments":"{"}}]}}],"created":1798198436,"id":"chatcmpl-ymQKdf6P9q6amtyjoV3GjQJwYuS0Pb0l","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198473,"id":"chatcmpl-ymQKdf6P9q6amtyjoV3GjQJwYuS0Pb0l","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798198478,"id":"chatcmpl-ymQKdf6P9q6amtyjoV3GjQJwYuS0Pb0l","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198486,"id":"chatcmpl-ymQKdf6P9q6amtyjoV3GjQJwYuS0Pb0l","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798198496,"id":"chatcmpl-ymQKdf6P9q6amtyjoV3GjQJwYuS0Pb0l","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798198509,"id":"chatcmpl-ymQKdf6P9q6amtyjoV3GjQJwYuS0Pb0l","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798198521,"id":"chatcmpl-ymQKdf6P9q6amtyjoV3GjQJwYuS0Pb0l","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198521,"id":"chatcmpl-ymQKdf6P9q6amtyjoV3GjQJwYuS0Pb0l","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":391,"total_tokens":411,"prompt_tokens_details":{"cached_tokens":372}},"timings":{"cache_n":372,"prompt_n":19,"prompt_ms":7599.637,"prompt_per_token_ms":399.9808947368421,"prompt_per_second":2.500119413598308,"predicted_n":20,"predicted_ms":131612.702,"predicted_per_token_ms":6580.6350999999995,"predicted_per_second":0.15196101665020145}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."},{"role":"assistant","content":null,"tool_calls":[{"id":"eyKkNT1wT92gmXtXDj6QJIZwLSZLVeBX","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"eyKkNT1wT92gmXtXDj6QJIZwLSZLVeBX","content":"the job has failed"},{"role":"assistant","content":null,"tool_calls":[{"id":"w6NQD2hYDCyTLOD6pBklzHm1MVhSFJ5d","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"w6NQD2hYDCyTLOD6pBklzHm1MVhSFJ5d","content":"ran out of memory"},{"role":"assistant","content":null,"tool_calls":[{"id":"7SQWT6CuavtKm1ImpWB5Ioc3Xd0VSG0h","type":"function","function":{"name":"restart_job","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"7SQWT6CuavtKm1ImpWB5Ioc3Xd0VSG0h","content":"restarted just now"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
      chunks: 506 245 242 244 245 246 251 242 801 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198543,"id":"chatcmpl-7uZPjiamWHG4pdeFJrL06wLKjfZVACcU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798198543,"id":"chatcmpl-7uZPjiamWHG4pdeFJrL06wLKjfZVACcU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798198546,"id":"chatcmpl-7uZPjiamWHG4pdeFJrL06wLKjfZVACcU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798198552,"id":"chatcmpl-7uZPjiamWHG4pdeFJrL06wLKjfZVACcU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"382"}}],"created":1798198559,"id":"chatcmpl-7uZPjiamWHG4pdeFJrL06wLKjfZVACcU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798198564,"id":"chatcmpl-7uZPjiamWHG4pdeFJrL06wLKjfZVACcU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798198571,"id":"chatcmpl-7uZPjiamWHG4pdeFJrL06wLKjfZVACcU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" restarted"}}],"created":1798198575,"id":"chatcmpl-7uZPjiamWHG4pdeFJrL06wLKjfZVACcU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798198590,"id":"chatcmpl-7uZPjiamWHG4pdeFJrL06wLKjfZVACcU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798198595,"id":"chatcmpl-7uZPjiamWHG4pdeFJrL06wLKjfZVACcU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198595,"id":"chatcmpl-7uZPjiamWHG4pdeFJrL06wLKjfZVACcU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":9,"prompt_tokens":429,"total_tokens":438,"prompt_tokens_details":{"cached_tokens":410}},"timings":{"cache_n":410,"prompt_n":19,"prompt_ms":17587.482,"prompt_per_token_ms":925.656947368421,"prompt_per_second":1.0803138277554456,"predicted_n":9,"predicted_ms":52115.082,"predicted_per_token_ms":5790.564666666667,"predicted_per_second":0.17269472971375158}}

        data: [DONE]

version: 1
