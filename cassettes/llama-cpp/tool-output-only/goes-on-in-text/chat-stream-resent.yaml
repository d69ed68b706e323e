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
        case: tool-output-only/goes-on-in-text[chat-stream-resent]
        scenario: ca8ab8a904ccb66d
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
      chunks: 262 362 285 2x286 287 284 809 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199250,"id":"chatcmpl-AgmGGi8vlqMOjkIJfEou9ENlSyejuogu","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"5J59rnwt5HZv9yEqV6WDg7iFU59cL9cU","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798199310,"id":"chatcmpl-AgmGGi8vlqMOjkIJfEou9ENlSyejuogu","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798199337,"id":"chatcmpl-AgmGGi8vlqMOjkIJfEou9ENlSyejuogu","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798199346,"id":"chatcmpl-AgmGGi8vlqMOjkIJfEou9ENlSyejuogu","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199353,"id":"chatcmpl-AgmGGi8vlqMOjkIJfEou9ENlSyejuogu","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798199365,"id":"chatcmpl-AgmGGi8vlqMOjkIJfEou9ENlSyejuogu","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798199371,"id":"chatcmpl-AgmGGi8vlqMOjkIJfEou9ENlSyejuogu","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798199383,"id":"chatcmpl-AgmGGi8vlqMOjkIJfEou9ENlSyejuogu","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199383,"id":"chatcmpl-AgmGGi8vlqMOjkIJfEou9ENlSyejuogu","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":188,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":102}},"timings":{"cache_n":102,"prompt_n":86,"prompt_ms":8925.275,"prompt_per_token_ms":103.78226744186045,"prompt_per_second":9.635557447809731,"predicted_n":20,"predicted_ms":132893.681,"predicted_per_token_ms":6644.684050000001,"predicted_per_second":0.1504962451901682}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"},{"role":"assistant","content":null,"tool_calls":[{"id":"5J59rnwt5HZv9yEqV6WDg7iFU59cL9cU","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"5J59rnwt5HZv9yEqV6WDg7iFU59cL9cU","content":"the job has failed"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 504 243 247 242 3x245 246 244 242 244 245 248 242 793 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199396,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798199396,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199402,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sorry"}}],"created":1798199412,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798199424,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798199430,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798199435,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798199444,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798199452,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ID"}}],"created":1798199457,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798199462,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"382"}}],"created":1798199466,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798199472,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" failed"}}],"created":1798199477,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199482,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798199494,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199494,"id":"chatcmpl-6L1uJmzM74PR2DgQjkD6UcVapWMrN7nU","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":226,"total_tokens":241,"prompt_tokens_details":{"cached_tokens":217}},"timings":{"cache_n":217,"prompt_n":9,"prompt_ms":8050.896,"prompt_per_token_ms":894.544,"prompt_per_second":1.1178879965658481,"predicted_n":15,"predicted_ms":97808.425,"predicted_per_token_ms":6520.5616666666665,"predicted_per_second":0.15336102181381614}}

        data: [DONE]

version: 1
