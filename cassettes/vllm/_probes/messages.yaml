interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Say OK."}]}],"max_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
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
          storage: 'on'
        suite: 8a808a14aee4
      side: client
      notes:
        turn: 1
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-80f921d2ca835b55","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry, but I'm unable to assist with that request. I'm"}],"model":"granite-4.0-350m","stop_reason":"max_tokens","usage":{"input_tokens":33,"output_tokens":16}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Say OK."}]}],"tools":[{"name":"enter_code","description":"Enter a code.","input_schema":{"type":"object","properties":{"code":{"type":"string"}}}}],"max_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-9e6ba74d8c158d11","type":"message","role":"assistant","content":[{"type":"text","text":"You are welcome! What can I assist you with today?"}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":174,"output_tokens":13}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Say OK."}]}],"max_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-bb30fb105d97ef6f","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry, but I'm unable to assist with that request. I'm"}],"model":"granite-4.0-350m","stop_reason":"max_tokens","usage":{"input_tokens":33,"output_tokens":16}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Say OK. padding_end_332181 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"}]}],"max_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-8af448036a6c902f","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry, but I'm unable to assist with that request. My purpose"}],"model":"granite-4.0-350m","stop_reason":"max_tokens","usage":{"input_tokens":86,"output_tokens":16}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Say OK."}]}],"max_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-bbc62562ce554ab0","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry, but I'm unable to assist with that request. I'm"}],"model":"granite-4.0-350m","stop_reason":"max_tokens","usage":{"input_tokens":33,"output_tokens":16}}
version: 1
