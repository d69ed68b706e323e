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
        case: tool-output-only/goes-on-in-text[chat-plain-resent]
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
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"},"id":"upNI49QnXC7RBZVx688fR93yI3EBKQ42"}]}}],"created":1798199598,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":188,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":187}},"id":"chatcmpl-tTCaoVj5dkTd4N6R2M89lZmlUMRghIdC","timings":{"cache_n":187,"prompt_n":1,"prompt_ms":5054.32,"prompt_per_token_ms":5054.32,"prompt_per_second":0.1978505516073379,"predicted_n":20,"predicted_ms":95555.93,"predicted_per_token_ms":4777.7964999999995,"predicted_per_second":0.20930150541154274}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"},{"role":"assistant","content":null,"tool_calls":[{"id":"upNI49QnXC7RBZVx688fR93yI3EBKQ42","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"upNI49QnXC7RBZVx688fR93yI3EBKQ42","content":"the job has failed"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"I'm sorry, but the job with ID 382 has failed."}}],"created":1798199657,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":226,"total_tokens":241,"prompt_tokens_details":{"cached_tokens":207}},"id":"chatcmpl-xc8e7CDP3Mx4xj0mvEce0RwwfckzuBuo","timings":{"cache_n":207,"prompt_n":19,"prompt_ms":8716.646,"prompt_per_token_ms":458.77084210526317,"prompt_per_second":2.1797374815955584,"predicted_n":15,"predicted_ms":46307.112,"predicted_per_token_ms":3087.1408,"predicted_per_second":0.3239243250583193}}
version: 1
