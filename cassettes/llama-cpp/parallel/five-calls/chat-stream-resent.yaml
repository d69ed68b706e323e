interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/five-calls[chat-stream-resent]
        scenario: d02a4fd8dcbb3d98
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
      chunks: 262 363 285 287 2x286 2x285 286 363 285 287 2x286 284 2x286 363 285 287 2x286 284 287 286 363 285 287 3x286
        285 286 363 285 287 2x286 284 287 286 811 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198352,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"wnbcySUUDBy6hVhftbek9ubmD0LA4Amp","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798198392,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198406,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798198413,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198430,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198436,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Os"}}]}}],"created":1798198450,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"lo"}}]}}],"created":1798198459,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798198464,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"Jg4xd7CF3r2QNlh6lpRXAUMnbrAj8aNv","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798198546,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798198571,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"city"}}]}}],"created":1798198575,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798198590,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]}}],"created":1798198595,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"L"}}]}}],"created":1798198606,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"ima"}}]}}],"created":1798198612,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"}"}}]}}],"created":1798198620,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"id":"ub98asPK1kvrVsb9iBkCzTT0sT4fQp1c","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798198683,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"\""}}]}}],"created":1798198700,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"city"}}]}}],"created":1798198708,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"\":"}}]}}],"created":1798198713,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":" \""}}]}}],"created":1798198723,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"C"}}]}}],"created":1798198728,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"airo"}}]}}],"created":1798198733,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":2,"function":{"arguments":"\"}"}}]}}],"created":1798198743,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":3,"id":"7Y26y4HwGWtjYaypALops8w07LPObOFZ","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798198830,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":3,"function":{"arguments":"\""}}]}}],"created":1798198872,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":3,"function":{"arguments":"city"}}]}}],"created":1798198890,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":3,"function":{"arguments":"\":"}}]}}],"created":1798198896,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":3,"function":{"arguments":" \""}}]}}],"created":1798198904,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":3,"function":{"arguments":"Per"}}]}}],"created":1798198912,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":3,"function":{"arguments":"th"}}]}}],"created":1798198922,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":3,"function":{"arguments":"\"}"}}]}}],"created":1798198927,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":4,"id":"9pyyzZ0dcRSwC3QTyEtio6T7orUa1QSR","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798198984,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":4,"function":{"arguments":"\""}}]}}],"created":1798199007,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":4,"function":{"arguments":"city"}}]}}],"created":1798199014,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":4,"function":{"arguments":"\":"}}]}}],"created":1798199025,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":4,"function":{"arguments":" \""}}]}}],"created":1798199034,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":4,"function":{"arguments":"Q"}}]}}],"created":1798199038,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":4,"function":{"arguments":"uito"}}]}}],"created":1798199047,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":4,"function":{"arguments":"\"}"}}]}}],"created":1798199055,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798199063,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199063,"id":"chatcmpl-qfnyy6xBKAvBrc3NKxvytRBZdjRwIXMS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":105,"prompt_tokens":200,"total_tokens":305,"prompt_tokens_details":{"cached_tokens":58}},"timings":{"cache_n":58,"prompt_n":142,"prompt_ms":9006.682,"prompt_per_token_ms":63.42733802816902,"prompt_per_second":15.766072344954555,"predicted_n":105,"predicted_ms":711398.841,"predicted_per_token_ms":6775.227057142857,"predicted_per_second":0.14759652946918422}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"wnbcySUUDBy6hVhftbek9ubmD0LA4Amp","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}},{"id":"Jg4xd7CF3r2QNlh6lpRXAUMnbrAj8aNv","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}},{"id":"ub98asPK1kvrVsb9iBkCzTT0sT4fQp1c","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Cairo\"}"}},{"id":"7Y26y4HwGWtjYaypALops8w07LPObOFZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Perth\"}"}},{"id":"9pyyzZ0dcRSwC3QTyEtio6T7orUa1QSR","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Quito\"}"}}]},{"role":"tool","tool_call_id":"wnbcySUUDBy6hVhftbek9ubmD0LA4Amp","content":"snowy"},{"role":"tool","tool_call_id":"Jg4xd7CF3r2QNlh6lpRXAUMnbrAj8aNv","content":"foggy"},{"role":"tool","tool_call_id":"ub98asPK1kvrVsb9iBkCzTT0sT4fQp1c","content":"dusty"},{"role":"tool","tool_call_id":"7Y26y4HwGWtjYaypALops8w07LPObOFZ","content":"windy"},{"role":"tool","tool_call_id":"9pyyzZ0dcRSwC3QTyEtio6T7orUa1QSR","content":"rainy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 506 249 244 246 244 247 242 786 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199079,"id":"chatcmpl-XBZlTi5r01izBA3yCCIucN6TxT6gdepR","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798199079,"id":"chatcmpl-XBZlTi5r01izBA3yCCIucN6TxT6gdepR","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" weather"}}],"created":1798199087,"id":"chatcmpl-XBZlTi5r01izBA3yCCIucN6TxT6gdepR","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798199095,"id":"chatcmpl-XBZlTi5r01izBA3yCCIucN6TxT6gdepR","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Oslo"}}],"created":1798199104,"id":"chatcmpl-XBZlTi5r01izBA3yCCIucN6TxT6gdepR","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798199110,"id":"chatcmpl-XBZlTi5r01izBA3yCCIucN6TxT6gdepR","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" snowy"}}],"created":1798199119,"id":"chatcmpl-XBZlTi5r01izBA3yCCIucN6TxT6gdepR","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199127,"id":"chatcmpl-XBZlTi5r01izBA3yCCIucN6TxT6gdepR","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798199132,"id":"chatcmpl-XBZlTi5r01izBA3yCCIucN6TxT6gdepR","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199132,"id":"chatcmpl-XBZlTi5r01izBA3yCCIucN6TxT6gdepR","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":350,"total_tokens":358,"prompt_tokens_details":{"cached_tokens":300}},"timings":{"cache_n":300,"prompt_n":50,"prompt_ms":8338.024,"prompt_per_token_ms":166.76048,"prompt_per_second":5.9966246199339315,"predicted_n":8,"predicted_ms":52172.626,"predicted_per_token_ms":6521.57825,"predicted_per_second":0.15333711590442084}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"wnbcySUUDBy6hVhftbek9ubmD0LA4Amp","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}},{"id":"Jg4xd7CF3r2QNlh6lpRXAUMnbrAj8aNv","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}},{"id":"ub98asPK1kvrVsb9iBkCzTT0sT4fQp1c","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Cairo\"}"}},{"id":"7Y26y4HwGWtjYaypALops8w07LPObOFZ","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Perth\"}"}},{"id":"9pyyzZ0dcRSwC3QTyEtio6T7orUa1QSR","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Quito\"}"}}]},{"role":"tool","tool_call_id":"9pyyzZ0dcRSwC3QTyEtio6T7orUa1QSR","content":"stormy"},{"role":"tool","tool_call_id":"7Y26y4HwGWtjYaypALops8w07LPObOFZ","content":"humid"},{"role":"tool","tool_call_id":"ub98asPK1kvrVsb9iBkCzTT0sT4fQp1c","content":"sunny"},{"role":"tool","tool_call_id":"Jg4xd7CF3r2QNlh6lpRXAUMnbrAj8aNv","content":"cloudy"},{"role":"tool","tool_call_id":"wnbcySUUDBy6hVhftbek9ubmD0LA4Amp","content":"frosty"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 506 249 244 246 244 247 242 244 246 242 244 243 2x248 242 244 247 242 244 243 2x248 242 244 247 242 244 243
        2x248 242 244 243 245 242 244 243 2x248 242 804 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199146,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798199146,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" weather"}}],"created":1798199154,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798199162,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Oslo"}}],"created":1798199166,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798199172,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" clear"}}],"created":1798199182,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199187,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" In"}}],"created":1798199197,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Lima"}}],"created":1798199203,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798199209,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798199216,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'s"}}],"created":1798199226,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" partly"}}],"created":1798199231,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cloudy"}}],"created":1798199236,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199241,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" In"}}],"created":1798199250,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Cairo"}}],"created":1798199263,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798199270,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798199279,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'s"}}],"created":1798199287,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" partly"}}],"created":1798199290,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cloudy"}}],"created":1798199294,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199303,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" In"}}],"created":1798199310,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Perth"}}],"created":1798199319,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798199327,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798199332,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'s"}}],"created":1798199337,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" partly"}}],"created":1798199346,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cloudy"}}],"created":1798199353,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199359,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" In"}}],"created":1798199365,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Q"}}],"created":1798199371,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"uito"}}],"created":1798199376,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798199383,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798199388,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'s"}}],"created":1798199396,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" partly"}}],"created":1798199402,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" cloudy"}}],"created":1798199411,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199424,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798199430,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199430,"id":"chatcmpl-ZSQpRQaGY2dJHB7tHYhVINodkQvkhpfU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":41,"prompt_tokens":350,"total_tokens":391,"prompt_tokens_details":{"cached_tokens":312}},"timings":{"cache_n":312,"prompt_n":38,"prompt_ms":10657.162,"prompt_per_token_ms":280.4516315789474,"prompt_per_second":3.565677241276805,"predicted_n":41,"predicted_ms":283567.445,"predicted_per_token_ms":6916.279146341463,"predicted_per_second":0.14458641400108535}}

        data: [DONE]

version: 1
