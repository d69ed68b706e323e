interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say OK."}],"max_output_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-31'
        turnproof: 0.2.0
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          repairs_history: false
          max_output_tokens: 512
          padding_tokens: 53
          tools_need_no_reasoning: false
          socket_wants_model: false
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
        suite: 8a808a14aee4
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
        {"completed_at":1798718728,"created_at":1798718728,"id":"resp_K6XYHtAfGvls4T3FvAWzmAz4HCKt2qBd","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I'm unable to assist with that request. I'm"}],"id":"msg_YTvmCPt2PRNUJ1XOJyYfJPKZBmpQUjRX","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":33,"output_tokens":16,"total_tokens":49,"input_tokens_details":{"cached_tokens":32}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","previous_response_id":"resp_K6XYHtAfGvls4T3FvAWzmAz4HCKt2qBd","input":[{"type":"message","role":"user","content":"Say OK."}],"max_output_tokens":16,"stream":false,"temperature":0}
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
        {"error":{"code":400,"message":"llama.cpp does not support 'previous_response_id'.","type":"invalid_request_error"}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say OK."}],"tools":[{"type":"function","name":"enter_code","description":"Enter a code.","parameters":{"type":"object","properties":{"code":{"type":"string"}}}}],"max_output_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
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
        {"completed_at":1798718729,"created_at":1798718729,"id":"resp_WtNcBOVS1Cl7dmufHwLfYTHhCj4xQlfg","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"You are welcome! What would you like to do?"}],"id":"msg_qvf8A3dHmGD1siKzGlIY8HzGLAk0Vq6y","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":174,"output_tokens":12,"total_tokens":186,"input_tokens_details":{"cached_tokens":173}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say OK."}],"max_output_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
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
        {"completed_at":1798718731,"created_at":1798718731,"id":"resp_VutEGYcfcriEanXKuc960ln0YNQYHFkH","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I'm unable to assist with that request. I'm"}],"id":"msg_cpD29b6HWM3z7FB0nosPSEMhTu33hT9s","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":33,"output_tokens":16,"total_tokens":49,"input_tokens_details":{"cached_tokens":32}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say OK. padding_end_810112 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"}],"max_output_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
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
        {"completed_at":1798718735,"created_at":1798718735,"id":"resp_l7ztw5kdVKr9eGpXm8Mlvo5anQChUux9","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I'm unable to assist with that request. My purpose"}],"id":"msg_a9iMABwTycxqNMA4m0155CLmwJ3kxj3a","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":86,"output_tokens":16,"total_tokens":102,"input_tokens_details":{"cached_tokens":28}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say OK."}],"max_output_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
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
        {"completed_at":1798718737,"created_at":1798718737,"id":"resp_eZnceP6X2CkMFzULNqMvsIuHPmjKCV61","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I'm unable to assist with that request. I'm"}],"id":"msg_ycwIBAiTKfyw33pNGNoAKKT9evyllh5f","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":33,"output_tokens":16,"total_tokens":49,"input_tokens_details":{"cached_tokens":28}}}
version: 1
