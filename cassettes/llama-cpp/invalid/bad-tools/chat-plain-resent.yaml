interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Reply with OK."}],"tools":[{"type":"function","function":{"name":"get status!","description":"Its name has a space and a symbol.","parameters":{"type":"object","properties":{}}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/bad-tools[chat-plain-resent]
        scenario: fba1c179e8c83778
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get status!","arguments":"{}"},"id":"IIwO4twNjPkU4jk9K511qGlfKMeCYNCC"}]}}],"created":1798197810,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":172,"total_tokens":188,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-ChXL0sEXH1BMO2E6VniT3hFUOhizvqqm","timings":{"cache_n":0,"prompt_n":172,"prompt_ms":55686.557,"prompt_per_token_ms":323.7590523255814,"prompt_per_second":3.088716725654272,"predicted_n":16,"predicted_ms":78160.684,"predicted_per_token_ms":4885.04275,"predicted_per_second":0.20470649924199744}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Reply with OK."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Its parameter has a type that does not exist.","parameters":{"type":"object","properties":{"job":{"type":"whole-number"}}}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 400
      message: Bad Request
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"error":{"code":400,"message":"Unable to generate parser for this template. Automatic parser generation failed: JSON schema conversion failed:\nUnrecognized schema: {\"type\":\"whole-number\"}","type":"invalid_request_error"}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Reply with OK."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":{"type":"function","function":{"name":"get_logs"}},"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 1}"},"id":"DTlCNUvZnTVHXyGaMG3cMFTlF5YcnEzX"}]}}],"created":1798197938,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":186,"total_tokens":206,"prompt_tokens_details":{"cached_tokens":58}},"id":"chatcmpl-gTwxOmKV0vE6nZPYvNTAw9cAcI39sfrj","timings":{"cache_n":58,"prompt_n":128,"prompt_ms":13255.405,"prompt_per_token_ms":103.5578515625,"prompt_per_second":9.656438260468088,"predicted_n":20,"predicted_ms":107738.499,"predicted_per_token_ms":5386.92495,"predicted_per_second":0.18563466342704477}}
version: 1
