interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}}],"tool_choice":{"type":"function","function":{"name":"get_time"}},"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/choice-named[chat-stream-resent]
        scenario: 024f82cf52b3e07b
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
      chunks: 262 363 285 287 2x286 2x285 286 801 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199038,"id":"chatcmpl-k2I6eW2X9jzObJGFJJn1IWKydKME3ZH5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"kMHClaaEFvhVsn4TXHd8mrvARaeOo1Ch","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798199095,"id":"chatcmpl-k2I6eW2X9jzObJGFJJn1IWKydKME3ZH5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798199127,"id":"chatcmpl-k2I6eW2X9jzObJGFJJn1IWKydKME3ZH5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798199132,"id":"chatcmpl-k2I6eW2X9jzObJGFJJn1IWKydKME3ZH5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199136,"id":"chatcmpl-k2I6eW2X9jzObJGFJJn1IWKydKME3ZH5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199146,"id":"chatcmpl-k2I6eW2X9jzObJGFJJn1IWKydKME3ZH5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Os"}}]}}],"created":1798199154,"id":"chatcmpl-k2I6eW2X9jzObJGFJJn1IWKydKME3ZH5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"lo"}}]}}],"created":1798199162,"id":"chatcmpl-k2I6eW2X9jzObJGFJJn1IWKydKME3ZH5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798199166,"id":"chatcmpl-k2I6eW2X9jzObJGFJJn1IWKydKME3ZH5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798199182,"id":"chatcmpl-k2I6eW2X9jzObJGFJJn1IWKydKME3ZH5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199182,"id":"chatcmpl-k2I6eW2X9jzObJGFJJn1IWKydKME3ZH5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":228,"total_tokens":249,"prompt_tokens_details":{"cached_tokens":227}},"timings":{"cache_n":227,"prompt_n":1,"prompt_ms":4317.534,"prompt_per_token_ms":4317.534,"prompt_per_second":0.23161369429864365,"predicted_n":21,"predicted_ms":144025.165,"predicted_per_token_ms":6858.341190476191,"predicted_per_second":0.14580785239857216}}

        data: [DONE]

version: 1
