interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/two-rounds[chat-stream-resent]
        scenario: c619c78523046574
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
      chunks: 262 363 285 287 2x286 2x285 286 799 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798200307,"id":"chatcmpl-xzrxAxImaM9gQ5oKBhvvwgdjpyNsdgkM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"OP8pIJASUyIhqwTrk0V9Vpdswl0wVL3S","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798200317,"id":"chatcmpl-xzrxAxImaM9gQ5oKBhvvwgdjpyNsdgkM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798200323,"id":"chatcmpl-xzrxAxImaM9gQ5oKBhvvwgdjpyNsdgkM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798200325,"id":"chatcmpl-xzrxAxImaM9gQ5oKBhvvwgdjpyNsdgkM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798200326,"id":"chatcmpl-xzrxAxImaM9gQ5oKBhvvwgdjpyNsdgkM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798200328,"id":"chatcmpl-xzrxAxImaM9gQ5oKBhvvwgdjpyNsdgkM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Os"}}]}}],"created":1798200329,"id":"chatcmpl-xzrxAxImaM9gQ5oKBhvvwgdjpyNsdgkM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"lo"}}]}}],"created":1798200331,"id":"chatcmpl-xzrxAxImaM9gQ5oKBhvvwgdjpyNsdgkM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798200332,"id":"chatcmpl-xzrxAxImaM9gQ5oKBhvvwgdjpyNsdgkM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798200335,"id":"chatcmpl-xzrxAxImaM9gQ5oKBhvvwgdjpyNsdgkM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798200335,"id":"chatcmpl-xzrxAxImaM9gQ5oKBhvvwgdjpyNsdgkM","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":188,"total_tokens":209,"prompt_tokens_details":{"cached_tokens":187}},"timings":{"cache_n":187,"prompt_n":1,"prompt_ms":1651.205,"prompt_per_token_ms":1651.205,"prompt_per_second":0.6056183211654519,"predicted_n":21,"predicted_ms":27842.601,"predicted_per_token_ms":1325.8381428571429,"predicted_per_second":0.7542398786665083}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":null,"tool_calls":[{"id":"OP8pIJASUyIhqwTrk0V9Vpdswl0wVL3S","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"OP8pIJASUyIhqwTrk0V9Vpdswl0wVL3S","content":"heavy snow all day"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 506 249 244 246 247 244 250 2x244 247 246 2x245 242 802 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798200339,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798200339,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" weather"}}],"created":1798200340,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798200341,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Oslo"}}],"created":1798200343,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798200344,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798200345,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" expected"}}],"created":1798200347,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200348,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" be"}}],"created":1798200349,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" heavy"}}],"created":1798200350,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" snow"}}],"created":1798200352,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798200352,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798200353,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200354,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798200355,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798200355,"id":"chatcmpl-qenOMrMX8kKuV4gdAhNOq91LrWcXD0D0","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":227,"total_tokens":242,"prompt_tokens_details":{"cached_tokens":208}},"timings":{"cache_n":208,"prompt_n":19,"prompt_ms":2697.551,"prompt_per_token_ms":141.97636842105263,"prompt_per_second":7.04342568500095,"predicted_n":15,"predicted_ms":16921.403,"predicted_per_token_ms":1128.0935333333332,"predicted_per_second":0.8864513184870073}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":null,"tool_calls":[{"id":"OP8pIJASUyIhqwTrk0V9Vpdswl0wVL3S","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"OP8pIJASUyIhqwTrk0V9Vpdswl0wVL3S","content":"heavy snow all day"},{"role":"assistant","content":"The weather in Oslo today is expected to be heavy snow all day."},{"role":"user","content":"And what is the weather in Lima?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 262 363 285 287 2x286 284 2x286 808 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798200359,"id":"chatcmpl-Zvg4MXWihcXqo1zdmiBLCC6uLNTfBgRW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"5iZaPuwVAc9vZys3Wi8RN64da5qUffol","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798200368,"id":"chatcmpl-Zvg4MXWihcXqo1zdmiBLCC6uLNTfBgRW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798200376,"id":"chatcmpl-Zvg4MXWihcXqo1zdmiBLCC6uLNTfBgRW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798200377,"id":"chatcmpl-Zvg4MXWihcXqo1zdmiBLCC6uLNTfBgRW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798200378,"id":"chatcmpl-Zvg4MXWihcXqo1zdmiBLCC6uLNTfBgRW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798200378,"id":"chatcmpl-Zvg4MXWihcXqo1zdmiBLCC6uLNTfBgRW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"L"}}]}}],"created":1798200379,"id":"chatcmpl-Zvg4MXWihcXqo1zdmiBLCC6uLNTfBgRW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ima"}}]}}],"created":1798200380,"id":"chatcmpl-Zvg4MXWihcXqo1zdmiBLCC6uLNTfBgRW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798200381,"id":"chatcmpl-Zvg4MXWihcXqo1zdmiBLCC6uLNTfBgRW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798200383,"id":"chatcmpl-Zvg4MXWihcXqo1zdmiBLCC6uLNTfBgRW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798200383,"id":"chatcmpl-Zvg4MXWihcXqo1zdmiBLCC6uLNTfBgRW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":259,"total_tokens":280,"prompt_tokens_details":{"cached_tokens":241}},"timings":{"cache_n":241,"prompt_n":18,"prompt_ms":2916.813,"prompt_per_token_ms":162.04516666666666,"prompt_per_second":6.171118957574586,"predicted_n":21,"predicted_ms":23307.409,"predicted_per_token_ms":1109.876619047619,"predicted_per_second":0.9010010507817492}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":null,"tool_calls":[{"id":"OP8pIJASUyIhqwTrk0V9Vpdswl0wVL3S","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"OP8pIJASUyIhqwTrk0V9Vpdswl0wVL3S","content":"heavy snow all day"},{"role":"assistant","content":"The weather in Oslo today is expected to be heavy snow all day."},{"role":"user","content":"And what is the weather in Lima?"},{"role":"assistant","content":null,"tool_calls":[{"id":"5iZaPuwVAc9vZys3Wi8RN64da5qUffol","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}}]},{"role":"tool","tool_call_id":"5iZaPuwVAc9vZys3Wi8RN64da5qUffol","content":"fog until the evening"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
      chunks: 506 249 244 246 247 244 250 2x244 245 247 245 249 242 800 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798200385,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798200385,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" weather"}}],"created":1798200386,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798200387,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Lima"}}],"created":1798200387,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798200388,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798200389,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" expected"}}],"created":1798200391,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200391,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" be"}}],"created":1798200392,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798200393,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" until"}}],"created":1798200393,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798200393,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" evening"}}],"created":1798200394,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200394,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798200395,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798200395,"id":"chatcmpl-5WGkM79mmWMiD13qHXNsnwMOy0CiDeCb","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":299,"total_tokens":314,"prompt_tokens_details":{"cached_tokens":279}},"timings":{"cache_n":279,"prompt_n":20,"prompt_ms":2140.972,"prompt_per_token_ms":107.04860000000001,"prompt_per_second":9.341551407491549,"predicted_n":15,"predicted_ms":9656.327,"predicted_per_token_ms":643.7551333333333,"predicted_per_second":1.553385671384161}}

        data: [DONE]

version: 1
