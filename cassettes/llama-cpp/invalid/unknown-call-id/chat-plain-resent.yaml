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
        case: invalid/unknown-call-id[chat-plain-resent]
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
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"},"id":"gnvTTElvmabcEE5eP9RkMsXmDNfCISAk"}]}}],"created":1798198335,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":188,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":187}},"id":"chatcmpl-8yLYQX8uvmlTSac4P3F35RCCfUklxWOb","timings":{"cache_n":187,"prompt_n":1,"prompt_ms":6088.668,"prompt_per_token_ms":6088.668,"prompt_per_second":0.16423953482108075,"predicted_n":20,"predicted_ms":120773.938,"predicted_per_token_ms":6038.6969,"predicted_per_second":0.1655986409915689}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"},{"role":"assistant","content":null,"tool_calls":[{"id":"gnvTTElvmabcEE5eP9RkMsXmDNfCISAk","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"gnvTTElvmabcEE5eP9RkMsXmDNfCISAk","content":"the job is still queued"},{"role":"tool","tool_call_id":"dcd6b39fa93eff5a862aa74d2ac8ff65","content":"nobody asked for this"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"I'm sorry, but I couldn't find information about job 382."}}],"created":1798198430,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":237,"total_tokens":253,"prompt_tokens_details":{"cached_tokens":217}},"id":"chatcmpl-ZSvAVJYBTHDhKdfCZz7wqavUH8LOZEMN","timings":{"cache_n":217,"prompt_n":20,"prompt_ms":4755.78,"prompt_per_token_ms":237.789,"prompt_per_second":4.205408997052008,"predicted_n":16,"predicted_ms":87168.067,"predicted_per_token_ms":5448.0041875,"predicted_per_second":0.18355345656569397}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"},{"role":"assistant","content":null,"tool_calls":[{"id":"gnvTTElvmabcEE5eP9RkMsXmDNfCISAk","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"gnvTTElvmabcEE5eP9RkMsXmDNfCISAk","content":"the job has failed"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"I'm sorry, there was an error retrieving the job status. Could you please provide more details or check if there's anything else I can assist you with?"}}],"created":1798198675,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":33,"prompt_tokens":226,"total_tokens":259,"prompt_tokens_details":{"cached_tokens":217}},"id":"chatcmpl-3CULje9TX6LWuRU3wv6oxugfdUDcIRys","timings":{"cache_n":217,"prompt_n":9,"prompt_ms":13373.575,"prompt_per_token_ms":1485.9527777777778,"prompt_per_second":0.6729688957515099,"predicted_n":33,"predicted_ms":225143.835,"predicted_per_token_ms":6822.540454545454,"predicted_per_second":0.1465729674543387}}
version: 1
