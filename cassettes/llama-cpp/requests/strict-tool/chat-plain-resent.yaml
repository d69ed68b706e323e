interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Cancel job 382."}],"tools":[{"type":"function","function":{"name":"cancel_job","description":"Cancel a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"],"additionalProperties":false},"strict":true}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/strict-tool[chat-plain-resent]
        scenario: 139bcc4f2b77e8c4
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"cancel_job","arguments":"{\"job\": 382}"},"id":"bOiD7stUZ9jTymsGhUK8dKMAUK9XuXhH"}]}}],"created":1798200391,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":188,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":57}},"id":"chatcmpl-7ayUK5Ap34af5lDqZbPhbltQVll7RQtq","timings":{"cache_n":57,"prompt_n":131,"prompt_ms":2518.704,"prompt_per_token_ms":19.226748091603056,"prompt_per_second":52.01087543435036,"predicted_n":20,"predicted_ms":19709.122,"predicted_per_token_ms":985.4561,"predicted_per_second":1.0147585468292297}}
version: 1
