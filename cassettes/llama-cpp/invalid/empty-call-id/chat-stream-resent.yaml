interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/empty-call-id[chat-stream-resent]
        scenario: 295dc56641b36a16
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
      chunks: 262 362 285 2x286 287 284 811 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798197954,"id":"chatcmpl-McZGpxlL6XqhkltZvN6I3Gy8SShu4gBj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"sSrWc3M2t1tVAX3iul9jZRVGSsulPnOm","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798198003,"id":"chatcmpl-McZGpxlL6XqhkltZvN6I3Gy8SShu4gBj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198034,"id":"chatcmpl-McZGpxlL6XqhkltZvN6I3Gy8SShu4gBj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798198041,"id":"chatcmpl-McZGpxlL6XqhkltZvN6I3Gy8SShu4gBj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198045,"id":"chatcmpl-McZGpxlL6XqhkltZvN6I3Gy8SShu4gBj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798198060,"id":"chatcmpl-McZGpxlL6XqhkltZvN6I3Gy8SShu4gBj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798198074,"id":"chatcmpl-McZGpxlL6XqhkltZvN6I3Gy8SShu4gBj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798198094,"id":"chatcmpl-McZGpxlL6XqhkltZvN6I3Gy8SShu4gBj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198094,"id":"chatcmpl-McZGpxlL6XqhkltZvN6I3Gy8SShu4gBj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":188,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":177}},"timings":{"cache_n":177,"prompt_n":11,"prompt_ms":11826.674,"prompt_per_token_ms":1075.1521818181818,"prompt_per_second":0.930100888888964,"predicted_n":20,"predicted_ms":140114.738,"predicted_per_token_ms":7005.736900000001,"predicted_per_second":0.14274015914014695}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"},{"role":"assistant","content":null,"tool_calls":[{"id":"sSrWc3M2t1tVAX3iul9jZRVGSsulPnOm","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"sSrWc3M2t1tVAX3iul9jZRVGSsulPnOm","content":"the job is still queued"},{"role":"tool","tool_call_id":"","content":"nobody asked for this"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 504 243 247 242 245 243 248 243 246 245 249 248 244 245 242 244 242 796 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198132,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798198132,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798198136,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sorry"}}],"created":1798198144,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798198149,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798198154,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798198160,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" couldn"}}],"created":1798198164,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'t"}}],"created":1798198168,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798198174,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798198182,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" current"}}],"created":1798198194,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" status"}}],"created":1798198204,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798198208,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798198214,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798198219,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"382"}}],"created":1798198223,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798198229,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798198238,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198238,"id":"chatcmpl-i2yRJUWESUwekIMO88X4T0uDuUbeTcUp","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":237,"total_tokens":255,"prompt_tokens_details":{"cached_tokens":207}},"timings":{"cache_n":207,"prompt_n":30,"prompt_ms":21316.149,"prompt_per_token_ms":710.5383,"prompt_per_second":1.4073836695361812,"predicted_n":18,"predicted_ms":106226.408,"predicted_per_token_ms":5901.467111111111,"predicted_per_second":0.16944938964706405}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"},{"role":"assistant","content":null,"tool_calls":[{"id":"sSrWc3M2t1tVAX3iul9jZRVGSsulPnOm","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"sSrWc3M2t1tVAX3iul9jZRVGSsulPnOm","content":"the job has failed"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 504 243 247 242 3x245 246 245 248 242 244 245 248 242 795 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198250,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798198250,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798198256,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sorry"}}],"created":1798198264,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798198271,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798198275,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798198280,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798198283,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798198291,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798198303,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" number"}}],"created":1798198308,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798198314,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"382"}}],"created":1798198321,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798198328,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" failed"}}],"created":1798198335,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798198338,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798198343,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198343,"id":"chatcmpl-isFAeVAwTVovCZgpz0QohRii7TUrF0pM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":226,"total_tokens":242,"prompt_tokens_details":{"cached_tokens":217}},"timings":{"cache_n":217,"prompt_n":9,"prompt_ms":6854.183,"prompt_per_token_ms":761.5758888888889,"prompt_per_second":1.313066779804391,"predicted_n":16,"predicted_ms":92807.378,"predicted_per_token_ms":5800.461125,"predicted_per_second":0.17240008655346345}}

        data: [DONE]

version: 1
