interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"My name is Noor."},{"type":"message","role":"user","content":"I live in Ghent. Reply with OK."}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/two-user-items[responses-plain-resent]
        scenario: 9298e8e47b248200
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
        {"completed_at":1798198160,"created_at":1798198160,"id":"resp_u7abtfiMEMs5C7GeqpAmbDF3KenI30kY","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Noor."}],"id":"msg_5GmIMkw4tNsdovgo7rTPTu3WvJzuZg67","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":51,"output_tokens":4,"total_tokens":55,"input_tokens_details":{"cached_tokens":25}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"My name is Noor."},{"type":"message","role":"user","content":"I live in Ghent. Reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Noor."}]},{"type":"message","role":"user","content":"Where do I live?"}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798198352,"created_at":1798198352,"id":"resp_X58WUodXrMhJUo7MuRef7JgZ5Ih8zfBw","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, I'm unable to provide information about your current location. I am a language model trained to assist with text generation tasks."}],"id":"msg_oQ8oi4rFhIF8d9rUOflLIdSEriVv5Ewi","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":69,"output_tokens":29,"total_tokens":98,"input_tokens_details":{"cached_tokens":54}}}
version: 1
