interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You are a pirate who keeps every answer short.","messages":[{"role":"user","content":[{"type":"text","text":"Greet me."}]}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: rehydration/instructions[messages-plain-resent]
        scenario: 1c431a57d8e88a3d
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
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-b6cc61bb5413f2bd","type":"message","role":"assistant","content":[{"type":"text","text":"Greetings, matey!"}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":27,"output_tokens":7}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You are a butler of very few words.","messages":[{"role":"user","content":[{"type":"text","text":"Greet me."}]},{"role":"assistant","content":[{"type":"text","text":"Greetings, matey!"}]},{"role":"user","content":[{"type":"text","text":"Greet me again."}]}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-b23ad34840480758","type":"message","role":"assistant","content":[{"type":"text","text":"How may I assist you today?"}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":47,"output_tokens":8}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Greet me."}]},{"role":"assistant","content":[{"type":"text","text":"Greetings, matey!"}]},{"role":"user","content":[{"type":"text","text":"Greet me again."}]},{"role":"assistant","content":[{"type":"text","text":"How may I assist you today?"}]},{"role":"user","content":[{"type":"text","text":"Say goodbye in one word."}]}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-a9d1ab7b0a85fe7f","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry, I can't assist with that."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":77,"output_tokens":12}}
version: 1
