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
        case: invalid/unknown-call-id[chat-stream-resent]
        scenario: 2b00ea26565d7ceb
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
      chunks: 262 362 285 2x286 287 284 801 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798197856,"id":"chatcmpl-C2sAgdeEUvtIb5KHH9YeqLmuiUppg7W3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"YvXF1yhmiT7G4NS5BrFPqjl8NwIHzqsx","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798197904,"id":"chatcmpl-C2sAgdeEUvtIb5KHH9YeqLmuiUppg7W3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798197915,"id":"chatcmpl-C2sAgdeEUvtIb5KHH9YeqLmuiUppg7W3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798197917,"id":"chatcmpl-C2sAgdeEUvtIb5KHH9YeqLmuiUppg7W3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798197924,"id":"chatcmpl-C2sAgdeEUvtIb5KHH9YeqLmuiUppg7W3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798197936,"id":"chatcmpl-C2sAgdeEUvtIb5KHH9YeqLmuiUppg7W3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798197938,"id":"chatcmpl-C2sAgdeEUvtIb5KHH9YeqLmuiUppg7W3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798197954,"id":"chatcmpl-C2sAgdeEUvtIb5KHH9YeqLmuiUppg7W3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798197954,"id":"chatcmpl-C2sAgdeEUvtIb5KHH9YeqLmuiUppg7W3","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":188,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":187}},"timings":{"cache_n":187,"prompt_n":1,"prompt_ms":7218.646,"prompt_per_token_ms":7218.646,"prompt_per_second":0.13853013432158884,"predicted_n":20,"predicted_ms":97769.569,"predicted_per_token_ms":4888.4784500000005,"predicted_per_second":0.20456262827547086}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"},{"role":"assistant","content":null,"tool_calls":[{"id":"YvXF1yhmiT7G4NS5BrFPqjl8NwIHzqsx","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"YvXF1yhmiT7G4NS5BrFPqjl8NwIHzqsx","content":"the job is still queued"},{"role":"tool","tool_call_id":"fa62ec811b15faac9b2d7f4955666143","content":"nobody asked for this"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 504 243 247 242 245 243 248 243 246 253 247 245 242 244 242 796 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798197970,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798197970,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798197979,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sorry"}}],"created":1798197983,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798197990,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798197992,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798197996,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" couldn"}}],"created":1798198003,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'t"}}],"created":1798198010,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798198018,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" information"}}],"created":1798198028,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" about"}}],"created":1798198034,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798198041,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798198045,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"382"}}],"created":1798198050,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798198060,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798198074,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198074,"id":"chatcmpl-srqjxspezyqE1bcfrmdTMzmVUuDr84PK","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":237,"total_tokens":253,"prompt_tokens_details":{"cached_tokens":215}},"timings":{"cache_n":215,"prompt_n":22,"prompt_ms":6330.756,"prompt_per_token_ms":287.7616363636364,"prompt_per_second":3.475098392672218,"predicted_n":16,"predicted_ms":104133.004,"predicted_per_token_ms":6508.31275,"predicted_per_second":0.15364965366791877}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"},{"role":"assistant","content":null,"tool_calls":[{"id":"YvXF1yhmiT7G4NS5BrFPqjl8NwIHzqsx","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"YvXF1yhmiT7G4NS5BrFPqjl8NwIHzqsx","content":"the job has failed"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 504 243 247 242 3x245 246 244 242 244 245 248 242 794 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198094,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798198094,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798198111,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sorry"}}],"created":1798198132,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798198136,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798198144,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798198149,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798198154,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798198160,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ID"}}],"created":1798198164,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798198168,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"382"}}],"created":1798198174,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798198182,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" failed"}}],"created":1798198194,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798198204,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798198208,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198208,"id":"chatcmpl-2pufXMbIksVaU5rZeTFSmV74rIKczPLe","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":226,"total_tokens":241,"prompt_tokens_details":{"cached_tokens":217}},"timings":{"cache_n":217,"prompt_n":9,"prompt_ms":9264.528,"prompt_per_token_ms":1029.392,"prompt_per_second":0.9714472232152571,"predicted_n":15,"predicted_ms":113754.873,"predicted_per_token_ms":7583.658200000001,"predicted_per_second":0.13186248293732433}}

        data: [DONE]

version: 1
