interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}],"tool_choice":{"type":"function","name":"get_time"},"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/choice-named[responses-plain-resent]
        scenario: 024f82cf52b3e07b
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
        {"completed_at":1798199025,"created_at":1798199025,"id":"resp_DdRxqDFNUiwmFbbyPjCMZS5AZ49Yd6RA","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_h8dWYK5R9R01CPBD4M0Fdp3ZiuM9xX3y","name":"get_weather"}],"status":"completed","usage":{"input_tokens":228,"output_tokens":21,"total_tokens":249,"input_tokens_details":{"cached_tokens":101}}}
version: 1
