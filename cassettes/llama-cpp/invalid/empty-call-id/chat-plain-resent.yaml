interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/empty-call-id[chat-plain-resent]
        scenario: 295dc56641b36a16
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
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"},"id":"cpbhFZj1lNWNg8KOtEF1MmaN2XE9vz8A"}]}}],"created":1798197932,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":188,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":58}},"id":"chatcmpl-CfBsnfb9sjPqZ0eMSzCmOjq1GTwmKoi0","timings":{"cache_n":58,"prompt_n":130,"prompt_ms":4353.293,"prompt_per_token_ms":33.48686923076923,"prompt_per_second":29.862451252419724,"predicted_n":20,"predicted_ms":122811.551,"predicted_per_token_ms":6140.57755,"predicted_per_second":0.16285113116110717}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"},{"role":"assistant","content":null,"tool_calls":[{"id":"cpbhFZj1lNWNg8KOtEF1MmaN2XE9vz8A","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"cpbhFZj1lNWNg8KOtEF1MmaN2XE9vz8A","content":"the job is still queued"},{"role":"tool","tool_call_id":"","content":"nobody asked for this"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"I'm sorry, but I couldn't find information about job 382."}}],"created":1798198045,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":237,"total_tokens":253,"prompt_tokens_details":{"cached_tokens":236}},"id":"chatcmpl-1IZKZLgLYD9BILserCm82xTGEKmMqXyv","timings":{"cache_n":236,"prompt_n":1,"prompt_ms":4082.293,"prompt_per_token_ms":4082.293,"prompt_per_second":0.2449603690866873,"predicted_n":16,"predicted_ms":102642.78,"predicted_per_token_ms":6415.17375,"predicted_per_second":0.15588042334784774}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"},{"role":"assistant","content":null,"tool_calls":[{"id":"cpbhFZj1lNWNg8KOtEF1MmaN2XE9vz8A","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"cpbhFZj1lNWNg8KOtEF1MmaN2XE9vz8A","content":"the job has failed"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"I'm sorry, but the job with ID 382 has failed."}}],"created":1798198182,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":226,"total_tokens":241,"prompt_tokens_details":{"cached_tokens":225}},"id":"chatcmpl-cgyF4ZjhTqUzPzAHYufpupTCHBPMJsgC","timings":{"cache_n":225,"prompt_n":1,"prompt_ms":9745.834,"prompt_per_token_ms":9745.834,"prompt_per_second":0.1026079450973616,"predicted_n":15,"predicted_ms":122505.756,"predicted_per_token_ms":8167.050399999999,"predicted_per_second":0.12244322625950736}}
version: 1
