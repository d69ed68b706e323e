interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You are a pirate who keeps every answer short.","input":[{"type":"message","role":"user","content":"Greet me."}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: rehydration/instructions[responses-plain-resent]
        scenario: 1c431a57d8e88a3d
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
        {"completed_at":1798199701,"created_at":1798199701,"id":"resp_ZWQc8XzKKWSEKgupHAAEcOckcTxmLZlO","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello, matey!"}],"id":"msg_cSEOtnvQFxdSKVJE1fWYb6iRi9ur30w7","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":27,"output_tokens":6,"total_tokens":33,"input_tokens_details":{"cached_tokens":26}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You are a butler of very few words.","input":[{"type":"message","role":"user","content":"Greet me."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Hello, matey!"}]},{"type":"message","role":"user","content":"Greet me again."}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798199721,"created_at":1798199721,"id":"resp_iEijcZ5ipMABd5yW9lhcksbxaQhZl2BX","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"How may I assist you today?"}],"id":"msg_YH3J3rYnKIPgNZsraSYNwRF50uhhH6qX","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":47,"output_tokens":8,"total_tokens":55,"input_tokens_details":{"cached_tokens":46}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Greet me."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Hello, matey!"}]},{"type":"message","role":"user","content":"Greet me again."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"How may I assist you today?"}]},{"type":"message","role":"user","content":"Say goodbye in one word."}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798199733,"created_at":1798199733,"id":"resp_9xFNDmkNjSkB6zBiQsDnf05V7ppsQtQF","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Goodbye."}],"id":"msg_FU2B5DAlkzNBLvzVpQeYe91m6GFHaJ21","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":77,"output_tokens":4,"total_tokens":81,"input_tokens_details":{"cached_tokens":76}}}
version: 1
