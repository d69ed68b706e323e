interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What time is it?"}],"tools":[{"type":"function","function":{"name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: arguments/none[chat-stream-resent]
        scenario: a000579ce2b3cc6c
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
      chunks: 262 360 284 796 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798197646,"id":"chatcmpl-bPsDmwMiyrA7wLdrBcuFmpBAcmj7DVWJ","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"brDar5ystkFDTlS7lZVrwERr8GN7UWBA","type":"function","function":{"name":"get_time","arguments":"{"}}]}}],"created":1798197787,"id":"chatcmpl-bPsDmwMiyrA7wLdrBcuFmpBAcmj7DVWJ","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798197797,"id":"chatcmpl-bPsDmwMiyrA7wLdrBcuFmpBAcmj7DVWJ","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798197802,"id":"chatcmpl-bPsDmwMiyrA7wLdrBcuFmpBAcmj7DVWJ","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798197802,"id":"chatcmpl-bPsDmwMiyrA7wLdrBcuFmpBAcmj7DVWJ","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":169,"total_tokens":185,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":169,"prompt_ms":2180.984,"prompt_per_token_ms":12.90523076923077,"prompt_per_second":77.48795956320635,"predicted_n":16,"predicted_ms":156225.0,"predicted_per_token_ms":9764.0625,"predicted_per_second":0.10241638662185949}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What time is it?"},{"role":"assistant","content":null,"tool_calls":[{"id":"brDar5ystkFDTlS7lZVrwERr8GN7UWBA","type":"function","function":{"name":"get_time","arguments":"{}"}}]},{"role":"tool","tool_call_id":"brDar5ystkFDTlS7lZVrwERr8GN7UWBA","content":"half past twelve"}],"tools":[{"type":"function","function":{"name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 506 249 246 244 2x248 242 793 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798197817,"id":"chatcmpl-YlNMIbdlGej2bmA1FU50qMoPe6zMX3wV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798197817,"id":"chatcmpl-YlNMIbdlGej2bmA1FU50qMoPe6zMX3wV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" current"}}],"created":1798197830,"id":"chatcmpl-YlNMIbdlGej2bmA1FU50qMoPe6zMX3wV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" time"}}],"created":1798197849,"id":"chatcmpl-YlNMIbdlGej2bmA1FU50qMoPe6zMX3wV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798197856,"id":"chatcmpl-YlNMIbdlGej2bmA1FU50qMoPe6zMX3wV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" twelve"}}],"created":1798197863,"id":"chatcmpl-YlNMIbdlGej2bmA1FU50qMoPe6zMX3wV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" thirty"}}],"created":1798197875,"id":"chatcmpl-YlNMIbdlGej2bmA1FU50qMoPe6zMX3wV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798197884,"id":"chatcmpl-YlNMIbdlGej2bmA1FU50qMoPe6zMX3wV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798197886,"id":"chatcmpl-YlNMIbdlGej2bmA1FU50qMoPe6zMX3wV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798197886,"id":"chatcmpl-YlNMIbdlGej2bmA1FU50qMoPe6zMX3wV","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":202,"total_tokens":210,"prompt_tokens_details":{"cached_tokens":181}},"timings":{"cache_n":181,"prompt_n":21,"prompt_ms":7086.524,"prompt_per_token_ms":337.4535238095238,"prompt_per_second":2.963371040583507,"predicted_n":8,"predicted_ms":69020.338,"predicted_per_token_ms":8627.54225,"predicted_per_second":0.11590786472242427}}

        data: [DONE]

version: 1
