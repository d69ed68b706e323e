interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Reply with OK."}],"tools":[{"type":"function","function":{"name":"get status!","description":"Its name has a space and a symbol.","parameters":{"type":"object","properties":{}}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/bad-tools[chat-stream-resent]
        scenario: fba1c179e8c83778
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
      chunks: 262 363 284 800 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798197731,"id":"chatcmpl-zD7xnwee2u7JgqomF1xRpNp7sPmDajwC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"D6tZadFaQTPYnv2kau5TAx9cKI7P4xlo","type":"function","function":{"name":"get status!","arguments":"{"}}]}}],"created":1798197791,"id":"chatcmpl-zD7xnwee2u7JgqomF1xRpNp7sPmDajwC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798197800,"id":"chatcmpl-zD7xnwee2u7JgqomF1xRpNp7sPmDajwC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798197810,"id":"chatcmpl-zD7xnwee2u7JgqomF1xRpNp7sPmDajwC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798197810,"id":"chatcmpl-zD7xnwee2u7JgqomF1xRpNp7sPmDajwC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":172,"total_tokens":188,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":172,"prompt_ms":55692.256,"prompt_per_token_ms":323.79218604651163,"prompt_per_second":3.088400656637073,"predicted_n":16,"predicted_ms":78158.524,"predicted_per_token_ms":4884.90775,"predicted_per_second":0.20471215653970126}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Reply with OK."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Its parameter has a type that does not exist.","parameters":{"type":"object","properties":{"job":{"type":"whole-number"}}}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 400
      message: Bad Request
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"error":{"code":400,"message":"Unable to generate parser for this template. Automatic parser generation failed: JSON schema conversion failed:\nUnrecognized schema: {\"type\":\"whole-number\"}","type":"invalid_request_error"}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Reply with OK."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":{"type":"function","function":{"name":"get_logs"}},"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 262 362 285 2x286 285 284 796 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798197830,"id":"chatcmpl-SNoxyoNMCVqFePXJi9fwHQOiHZ400GTV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"bDLoMyFGMfVB1gMYZetxgWYXecOlLOCK","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798197892,"id":"chatcmpl-SNoxyoNMCVqFePXJi9fwHQOiHZ400GTV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798197911,"id":"chatcmpl-SNoxyoNMCVqFePXJi9fwHQOiHZ400GTV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798197913,"id":"chatcmpl-SNoxyoNMCVqFePXJi9fwHQOiHZ400GTV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798197915,"id":"chatcmpl-SNoxyoNMCVqFePXJi9fwHQOiHZ400GTV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 1"}}]}}],"created":1798197924,"id":"chatcmpl-SNoxyoNMCVqFePXJi9fwHQOiHZ400GTV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798197932,"id":"chatcmpl-SNoxyoNMCVqFePXJi9fwHQOiHZ400GTV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798197938,"id":"chatcmpl-SNoxyoNMCVqFePXJi9fwHQOiHZ400GTV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798197938,"id":"chatcmpl-SNoxyoNMCVqFePXJi9fwHQOiHZ400GTV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":186,"total_tokens":206,"prompt_tokens_details":{"cached_tokens":58}},"timings":{"cache_n":58,"prompt_n":128,"prompt_ms":13255.656,"prompt_per_token_ms":103.5598125,"prompt_per_second":9.656255412783795,"predicted_n":20,"predicted_ms":107742.745,"predicted_per_token_ms":5387.13725,"predicted_per_second":0.18562734780889423}}

        data: [DONE]

version: 1
