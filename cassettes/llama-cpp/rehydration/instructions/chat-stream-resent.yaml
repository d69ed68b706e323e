interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are a pirate who keeps every answer short."},{"role":"user","content":"Greet me."}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: rehydration/instructions[chat-stream-resent]
        scenario: 1c431a57d8e88a3d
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
      chunks: 508 242 246 2x242 787 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199172,"id":"chatcmpl-53gXb4GITBdE2Bg0EVrvjDzLuaHWF6Jm","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798199172,"id":"chatcmpl-53gXb4GITBdE2Bg0EVrvjDzLuaHWF6Jm","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798199182,"id":"chatcmpl-53gXb4GITBdE2Bg0EVrvjDzLuaHWF6Jm","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mate"}}],"created":1798199187,"id":"chatcmpl-53gXb4GITBdE2Bg0EVrvjDzLuaHWF6Jm","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"y"}}],"created":1798199197,"id":"chatcmpl-53gXb4GITBdE2Bg0EVrvjDzLuaHWF6Jm","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798199203,"id":"chatcmpl-53gXb4GITBdE2Bg0EVrvjDzLuaHWF6Jm","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798199209,"id":"chatcmpl-53gXb4GITBdE2Bg0EVrvjDzLuaHWF6Jm","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199209,"id":"chatcmpl-53gXb4GITBdE2Bg0EVrvjDzLuaHWF6Jm","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":27,"total_tokens":33,"prompt_tokens_details":{"cached_tokens":26}},"timings":{"cache_n":26,"prompt_n":1,"prompt_ms":5927.597,"prompt_per_token_ms":5927.597,"prompt_per_second":0.16870242696998464,"predicted_n":6,"predicted_ms":36315.09,"predicted_per_token_ms":6052.514999999999,"predicted_per_second":0.16522057359626535}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are a butler of very few words."},{"role":"user","content":"Greet me."},{"role":"assistant","content":"Hello, matey!"},{"role":"user","content":"Greet me again."}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 506 245 243 248 245 247 242 783 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199226,"id":"chatcmpl-6CieRCknNCEs86ZqIS3LZXMJjI6NGCWF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798199226,"id":"chatcmpl-6CieRCknNCEs86ZqIS3LZXMJjI6NGCWF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798199231,"id":"chatcmpl-6CieRCknNCEs86ZqIS3LZXMJjI6NGCWF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199236,"id":"chatcmpl-6CieRCknNCEs86ZqIS3LZXMJjI6NGCWF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199241,"id":"chatcmpl-6CieRCknNCEs86ZqIS3LZXMJjI6NGCWF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199250,"id":"chatcmpl-6CieRCknNCEs86ZqIS3LZXMJjI6NGCWF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798199263,"id":"chatcmpl-6CieRCknNCEs86ZqIS3LZXMJjI6NGCWF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798199270,"id":"chatcmpl-6CieRCknNCEs86ZqIS3LZXMJjI6NGCWF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798199279,"id":"chatcmpl-6CieRCknNCEs86ZqIS3LZXMJjI6NGCWF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199279,"id":"chatcmpl-6CieRCknNCEs86ZqIS3LZXMJjI6NGCWF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":47,"total_tokens":55,"prompt_tokens_details":{"cached_tokens":6}},"timings":{"cache_n":6,"prompt_n":41,"prompt_ms":10028.2,"prompt_per_token_ms":244.59024390243906,"prompt_per_second":4.088470513152909,"predicted_n":8,"predicted_ms":52518.96,"predicted_per_token_ms":6564.87,"predicted_per_second":0.15232594095541876}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Greet me."},{"role":"assistant","content":"Hello, matey!"},{"role":"user","content":"Greet me again."},{"role":"assistant","content":"How may I assist you today?"},{"role":"user","content":"Say goodbye in one word."}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 507 244 242 779 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199287,"id":"chatcmpl-oVl6KI1eGNNpdhtoBlLgxox4B8wt1p88","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Good"}}],"created":1798199287,"id":"chatcmpl-oVl6KI1eGNNpdhtoBlLgxox4B8wt1p88","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bye"}}],"created":1798199290,"id":"chatcmpl-oVl6KI1eGNNpdhtoBlLgxox4B8wt1p88","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199294,"id":"chatcmpl-oVl6KI1eGNNpdhtoBlLgxox4B8wt1p88","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798199303,"id":"chatcmpl-oVl6KI1eGNNpdhtoBlLgxox4B8wt1p88","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199303,"id":"chatcmpl-oVl6KI1eGNNpdhtoBlLgxox4B8wt1p88","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":4,"prompt_tokens":77,"total_tokens":81,"prompt_tokens_details":{"cached_tokens":76}},"timings":{"cache_n":76,"prompt_n":1,"prompt_ms":7986.907,"prompt_per_token_ms":7986.907,"prompt_per_second":0.12520491349154309,"predicted_n":4,"predicted_ms":16283.214,"predicted_per_token_ms":4070.8035,"predicted_per_second":0.2456517490957252}}

        data: [DONE]

version: 1
