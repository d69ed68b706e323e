interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You are a pirate who keeps every answer short.","messages":[{"role":"user","content":[{"type":"text","text":"Greet me."}]}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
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
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"id":"chatcmpl-KZdUbduOKGr1VBeycuxgZ81Yi9DaWvnE","type":"message","role":"assistant","content":[{"type":"text","text":"Hello, matey!"}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":26,"input_tokens":1,"output_tokens":6}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You are a butler of very few words.","messages":[{"role":"user","content":[{"type":"text","text":"Greet me."}]},{"role":"assistant","content":[{"type":"text","text":"Hello, matey!"}]},{"role":"user","content":[{"type":"text","text":"Greet me again."}]}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-cGRKaATWpaM8qGN23CsoSXI9Y00YSrpF","type":"message","role":"assistant","content":[{"type":"text","text":"How may I assist you today?"}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":46,"input_tokens":1,"output_tokens":8}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Greet me."}]},{"role":"assistant","content":[{"type":"text","text":"Hello, matey!"}]},{"role":"user","content":[{"type":"text","text":"Greet me again."}]},{"role":"assistant","content":[{"type":"text","text":"How may I assist you today?"}]},{"role":"user","content":[{"type":"text","text":"Say goodbye in one word."}]}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-6DHSuTLm3zUM2IUVlpNdwstT5GXZFFuG","type":"message","role":"assistant","content":[{"type":"text","text":"Goodbye."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":76,"input_tokens":1,"output_tokens":4}}
version: 1
