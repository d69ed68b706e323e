interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the weather in Oslo and in Lima, both at once."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"parallel_tool_calls":false,"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/one-call-at-a-time[responses-plain-resent]
        scenario: 4630d132b90cb33d
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          max_output_tokens: 512
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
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
        {"completed_at":1798199634,"created_at":1798199634,"id":"resp_wDU6rqGckMmUCPFynyfLaM3QEEUukeW6","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_wKN9in6FWWIIzIJf1gsKbNUKcmXMyuQW","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_2Q1bMH7NMlXsAPm8olRBcGXxi5pmOqQc","name":"get_weather"}],"status":"completed","usage":{"input_tokens":194,"output_tokens":42,"total_tokens":236,"input_tokens_details":{"cached_tokens":193}}}
version: 1
