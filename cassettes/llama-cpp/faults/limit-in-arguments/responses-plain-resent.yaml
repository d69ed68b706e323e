interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Notify the team with this very text: The nightly job ran out of memory at a quarter past three, was restarted twice by the scheduler, failed again both times, and now needs somebody to look at it before noon."}],"tools":[{"type":"function","name":"notify","description":"Send a note to the team.","parameters":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_output_tokens":32,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: faults/limit-in-arguments[responses-plain-resent]
        scenario: 56587d8cbd479a05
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
        {"completed_at":1798197917,"created_at":1798197917,"id":"resp_DNkjwIVIEc84m89p0xrcq69pBmpkPTtj","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"The nightly job ran out of memory at a quarter past three, was restarted twice by","call_id":"fc_DGxhtZ68PuTdXwRFvJ6GdOjyYUOeLZRv","name":"notify"}],"status":"completed","usage":{"input_tokens":224,"output_tokens":32,"total_tokens":256,"input_tokens_details":{"cached_tokens":0}}}
version: 1
