interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the weather in Oslo and in Lima, both at once."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"parallel_tool_calls":false,"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/one-call-at-a-time[chat-stream-resent]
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
      chunks: 262 363 285 287 2x286 2x285 286 363 285 287 2x286 284 2x286 799 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199528,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"vPjykqDt961AwLsQvGGqfNztSHmeL2mE","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798199570,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798199589,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798199593,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199598,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199602,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Os"}}]}}],"created":1798199610,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"lo"}}]}}],"created":1798199614,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798199618,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"f7khMsU9yanD8T2ofef6Zqesc6PqthwK","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798199652,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798199665,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"city"}}]}}],"created":1798199667,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798199670,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]}}],"created":1798199672,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"L"}}]}}],"created":1798199674,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"ima"}}]}}],"created":1798199677,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"}"}}]}}],"created":1798199681,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798199686,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199686,"id":"chatcmpl-RKt2677MMHi4CUqmPSKdMrCGEPUfLqz3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":42,"prompt_tokens":194,"total_tokens":236,"prompt_tokens_details":{"cached_tokens":193}},"timings":{"cache_n":193,"prompt_n":1,"prompt_ms":4436.918,"prompt_per_token_ms":4436.918,"prompt_per_second":0.2253816725934534,"predicted_n":42,"predicted_ms":158162.471,"predicted_per_token_ms":3765.773119047619,"predicted_per_second":0.2655497207046038}}

        data: [DONE]

version: 1
