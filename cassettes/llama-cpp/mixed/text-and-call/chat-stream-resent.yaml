interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Say what you are about to do, then get the status of job 382."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: mixed/text-and-call[chat-stream-resent]
        scenario: 6a9b6e184e956385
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
      chunks: 262 362 285 2x286 287 284 792 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198713,"id":"chatcmpl-Dj48pGiZ3uFNwQPEtKFTf7ROq5xLdG0N","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"sjDP9IzLiV6lhfPCW8CYbxu8ULMLHxRO","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798198773,"id":"chatcmpl-Dj48pGiZ3uFNwQPEtKFTf7ROq5xLdG0N","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198806,"id":"chatcmpl-Dj48pGiZ3uFNwQPEtKFTf7ROq5xLdG0N","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798198815,"id":"chatcmpl-Dj48pGiZ3uFNwQPEtKFTf7ROq5xLdG0N","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198820,"id":"chatcmpl-Dj48pGiZ3uFNwQPEtKFTf7ROq5xLdG0N","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798198838,"id":"chatcmpl-Dj48pGiZ3uFNwQPEtKFTf7ROq5xLdG0N","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798198852,"id":"chatcmpl-Dj48pGiZ3uFNwQPEtKFTf7ROq5xLdG0N","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798198872,"id":"chatcmpl-Dj48pGiZ3uFNwQPEtKFTf7ROq5xLdG0N","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198872,"id":"chatcmpl-Dj48pGiZ3uFNwQPEtKFTf7ROq5xLdG0N","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":199,"total_tokens":219,"prompt_tokens_details":{"cached_tokens":177}},"timings":{"cache_n":177,"prompt_n":22,"prompt_ms":5343.778,"prompt_per_token_ms":242.899,"prompt_per_second":4.116937492538051,"predicted_n":20,"predicted_ms":158293.557,"predicted_per_token_ms":7914.67785,"predicted_per_second":0.12634753036726568}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Say what you are about to do, then get the status of job 382.\n\nFirst say in one sentence what you will do. Make exactly this tool call: get_status with {\"job\": 382}."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 262 362 285 2x286 287 284 810 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198896,"id":"chatcmpl-B5E3cSsEpuF03RGfOdsFN8ctjxemvt6w","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"POTNeSnXMOs0p8cLVxobStrhmPELfwsV","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798198940,"id":"chatcmpl-B5E3cSsEpuF03RGfOdsFN8ctjxemvt6w","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198966,"id":"chatcmpl-B5E3cSsEpuF03RGfOdsFN8ctjxemvt6w","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798198973,"id":"chatcmpl-B5E3cSsEpuF03RGfOdsFN8ctjxemvt6w","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198981,"id":"chatcmpl-B5E3cSsEpuF03RGfOdsFN8ctjxemvt6w","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798198987,"id":"chatcmpl-B5E3cSsEpuF03RGfOdsFN8ctjxemvt6w","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798198993,"id":"chatcmpl-B5E3cSsEpuF03RGfOdsFN8ctjxemvt6w","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798199007,"id":"chatcmpl-B5E3cSsEpuF03RGfOdsFN8ctjxemvt6w","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199007,"id":"chatcmpl-B5E3cSsEpuF03RGfOdsFN8ctjxemvt6w","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":224,"total_tokens":244,"prompt_tokens_details":{"cached_tokens":177}},"timings":{"cache_n":177,"prompt_n":47,"prompt_ms":5684.025,"prompt_per_token_ms":120.93670212765957,"prompt_per_second":8.268788402584436,"predicted_n":20,"predicted_ms":111214.975,"predicted_per_token_ms":5560.748750000001,"predicted_per_second":0.17983189763788554}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Say what you are about to do, then get the status of job 382.\n\nFirst say in one sentence what you will do. Make exactly this tool call: get_status with {\"job\": 382}."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer","enum":[382]}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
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
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199025,"id":"chatcmpl-nUPCEURW6vnM5qLUyjAOSi5uIPCWlLYS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"qVGYcsQO6weCYjN77IY7tigJQ9XK5oRC","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798199079,"id":"chatcmpl-nUPCEURW6vnM5qLUyjAOSi5uIPCWlLYS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798199110,"id":"chatcmpl-nUPCEURW6vnM5qLUyjAOSi5uIPCWlLYS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798199119,"id":"chatcmpl-nUPCEURW6vnM5qLUyjAOSi5uIPCWlLYS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199127,"id":"chatcmpl-nUPCEURW6vnM5qLUyjAOSi5uIPCWlLYS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798199136,"id":"chatcmpl-nUPCEURW6vnM5qLUyjAOSi5uIPCWlLYS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798199146,"id":"chatcmpl-nUPCEURW6vnM5qLUyjAOSi5uIPCWlLYS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798199162,"id":"chatcmpl-nUPCEURW6vnM5qLUyjAOSi5uIPCWlLYS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199162,"id":"chatcmpl-nUPCEURW6vnM5qLUyjAOSi5uIPCWlLYS","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":230,"total_tokens":250,"prompt_tokens_details":{"cached_tokens":108}},"timings":{"cache_n":108,"prompt_n":122,"prompt_ms":10773.457,"prompt_per_token_ms":88.30702459016393,"prompt_per_second":11.32412743653221,"predicted_n":20,"predicted_ms":136979.88,"predicted_per_token_ms":6848.994000000001,"predicted_per_second":0.1460068442168295}}

        data: [DONE]

version: 1
