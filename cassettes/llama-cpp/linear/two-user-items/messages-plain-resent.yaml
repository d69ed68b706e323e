interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"My name is Noor."}]},{"role":"user","content":[{"type":"text","text":"I live in Ghent. Reply with OK."}]}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/two-user-items[messages-plain-resent]
        scenario: 9298e8e47b248200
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
        {"id":"chatcmpl-deiK9Q8JJPWSMn0Mz0IPPypwS5EMZXlV","type":"message","role":"assistant","content":[{"type":"text","text":"OK."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":8,"input_tokens":43,"output_tokens":3}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"My name is Noor."}]},{"role":"user","content":[{"type":"text","text":"I live in Ghent. Reply with OK."}]},{"role":"assistant","content":[{"type":"text","text":"OK."}]},{"role":"user","content":[{"type":"text","text":"Where do I live?"}]}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-DuU3Y7IpItLxsKgFMypRHLA8gXlTdQ4L","type":"message","role":"assistant","content":[{"type":"text","text":"You are currently located in Ghent, Belgium."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":53,"input_tokens":15,"output_tokens":11}}
version: 1
