interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/choice-none[chat-stream-resent]
        scenario: 4404d004a96e33e0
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
      chunks: 514 243 244 245 3x244 249 2x244 250 244 2x245 2x244 2x243 247 253 804 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199055,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<tool_call>"}}],"created":1798199055,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798199058,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\""}}],"created":1798199063,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"name"}}],"created":1798199071,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798199079,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798199087,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"get"}}],"created":1798199095,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_weather"}}],"created":1798199104,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\","}}],"created":1798199110,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798199119,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"arguments"}}],"created":1798199127,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798199132,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" {\""}}],"created":1798199136,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"city"}}],"created":1798199146,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798199154,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798199162,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Os"}}],"created":1798199166,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"lo"}}],"created":1798199172,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"}}\n"}}],"created":1798199182,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"</tool_call>"}}],"created":1798199187,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798199197,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199197,"id":"chatcmpl-8wwaJ91fmePYhIxK3QDrfcKIqZPLTFO1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":188,"total_tokens":209,"prompt_tokens_details":{"cached_tokens":176}},"timings":{"cache_n":176,"prompt_n":12,"prompt_ms":8269.622,"prompt_per_token_ms":689.1351666666666,"prompt_per_second":1.4510941370718036,"predicted_n":21,"predicted_ms":141615.235,"predicted_per_token_ms":6743.582619047618,"predicted_per_second":0.14828913005016728}}

        data: [DONE]

version: 1
