interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Search the runbook for topic #1"}],"tools":[{"type":"function","function":{"name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: branch/three-at-once[chat-stream-resent]
        scenario: d3c8fcb1bfb85e12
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
      chunks: 262 363 285 288 286 287 284 286 799 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798197676,"id":"chatcmpl-YFIWvlbAEaHovJuoHgFQEqBADPqMzICg","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"mrPpLpBaJuZeEeNGj8yLGKLGLN76Cno3","type":"function","function":{"name":"search_docs","arguments":"{"}}]}}],"created":1798197789,"id":"chatcmpl-YFIWvlbAEaHovJuoHgFQEqBADPqMzICg","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798197797,"id":"chatcmpl-YFIWvlbAEaHovJuoHgFQEqBADPqMzICg","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"query"}}]}}],"created":1798197800,"id":"chatcmpl-YFIWvlbAEaHovJuoHgFQEqBADPqMzICg","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798197802,"id":"chatcmpl-YFIWvlbAEaHovJuoHgFQEqBADPqMzICg","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"#"}}]}}],"created":1798197805,"id":"chatcmpl-YFIWvlbAEaHovJuoHgFQEqBADPqMzICg","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798197810,"id":"chatcmpl-YFIWvlbAEaHovJuoHgFQEqBADPqMzICg","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798197817,"id":"chatcmpl-YFIWvlbAEaHovJuoHgFQEqBADPqMzICg","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798197849,"id":"chatcmpl-YFIWvlbAEaHovJuoHgFQEqBADPqMzICg","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798197849,"id":"chatcmpl-YFIWvlbAEaHovJuoHgFQEqBADPqMzICg","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":187,"total_tokens":207,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":187,"prompt_ms":30132.239,"prompt_per_token_ms":161.1349679144385,"prompt_per_second":6.205977590978221,"predicted_n":20,"predicted_ms":173041.668,"predicted_per_token_ms":8652.0834,"predicted_per_second":0.11557909855561493}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Search the runbook for topic #2"}],"tools":[{"type":"function","function":{"name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 262 363 285 288 286 287 284 286 801 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798197676,"id":"chatcmpl-7895EswiF17yWkaNitHnYe7KF1yGibyn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"XXO0r5AcRWtpIsnBZkOtA7yQh4UZO5G7","type":"function","function":{"name":"search_docs","arguments":"{"}}]}}],"created":1798197789,"id":"chatcmpl-7895EswiF17yWkaNitHnYe7KF1yGibyn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798197797,"id":"chatcmpl-7895EswiF17yWkaNitHnYe7KF1yGibyn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"query"}}]}}],"created":1798197800,"id":"chatcmpl-7895EswiF17yWkaNitHnYe7KF1yGibyn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798197802,"id":"chatcmpl-7895EswiF17yWkaNitHnYe7KF1yGibyn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"#"}}]}}],"created":1798197805,"id":"chatcmpl-7895EswiF17yWkaNitHnYe7KF1yGibyn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798197810,"id":"chatcmpl-7895EswiF17yWkaNitHnYe7KF1yGibyn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798197817,"id":"chatcmpl-7895EswiF17yWkaNitHnYe7KF1yGibyn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798197849,"id":"chatcmpl-7895EswiF17yWkaNitHnYe7KF1yGibyn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798197849,"id":"chatcmpl-7895EswiF17yWkaNitHnYe7KF1yGibyn","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":187,"total_tokens":207,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":187,"prompt_ms":30124.535,"prompt_per_token_ms":161.09377005347594,"prompt_per_second":6.207564697679151,"predicted_n":20,"predicted_ms":173049.031,"predicted_per_token_ms":8652.45155,"predicted_per_second":0.11557418082277503}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Search the runbook for topic #3"}],"tools":[{"type":"function","function":{"name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 262 363 285 288 286 287 284 286 801 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798197676,"id":"chatcmpl-xPjECA72RrOPVY8JFhulRdYkc3fnxf6z","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"O1nAXZP6Gt0erHJdLxUhyL5ubXJS76ok","type":"function","function":{"name":"search_docs","arguments":"{"}}]}}],"created":1798197789,"id":"chatcmpl-xPjECA72RrOPVY8JFhulRdYkc3fnxf6z","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798197797,"id":"chatcmpl-xPjECA72RrOPVY8JFhulRdYkc3fnxf6z","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"query"}}]}}],"created":1798197800,"id":"chatcmpl-xPjECA72RrOPVY8JFhulRdYkc3fnxf6z","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798197802,"id":"chatcmpl-xPjECA72RrOPVY8JFhulRdYkc3fnxf6z","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \"#"}}]}}],"created":1798197805,"id":"chatcmpl-xPjECA72RrOPVY8JFhulRdYkc3fnxf6z","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"3"}}]}}],"created":1798197810,"id":"chatcmpl-xPjECA72RrOPVY8JFhulRdYkc3fnxf6z","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798197817,"id":"chatcmpl-xPjECA72RrOPVY8JFhulRdYkc3fnxf6z","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798197849,"id":"chatcmpl-xPjECA72RrOPVY8JFhulRdYkc3fnxf6z","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798197849,"id":"chatcmpl-xPjECA72RrOPVY8JFhulRdYkc3fnxf6z","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":187,"total_tokens":207,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":187,"prompt_ms":30122.945,"prompt_per_token_ms":161.08526737967915,"prompt_per_second":6.207892355810496,"predicted_n":20,"predicted_ms":173049.633,"predicted_per_token_ms":8652.48165,"predicted_per_second":0.11557377876669636}}

        data: [DONE]

version: 1
