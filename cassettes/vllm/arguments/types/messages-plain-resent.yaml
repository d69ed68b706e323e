interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}]}],"tools":[{"name":"record","description":"Record values exactly as given.","input_schema":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: arguments/types[messages-plain-resent]
        scenario: ac1d58cd8078710c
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
        {"id":"chatcmpl-98530e2b9a7be852","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a1ed49db45c4f185","name":"record","input":{"count":3,"code":"007","serial":12345678901234567890123,"ratio":0.25,"done":false,"owner":null,"extra":{"tags":[1,"true"],"none":{}},"name":"Zo’e 東京"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":298,"output_tokens":87}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 12345678901234567890123, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}]}],"tools":[{"name":"record","description":"Record values exactly as given.","input_schema":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-afde25a27faa5d7e","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-804ea3d7f4f2bf2b","name":"record","input":{"count":3,"code":"007","serial":12345678901234567890123,"ratio":0.25,"done":false,"owner":null,"extra":{"tags":[1,"true"],"none":{}},"name":"Zo’e Tokyo"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":378,"output_tokens":85}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 12345678901234567890123, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}]}],"tools":[{"name":"record","description":"Record values exactly as given.","input_schema":{"type":"object","properties":{"count":{"type":"integer","enum":[3]},"code":{"type":"string","enum":["007"]},"serial":{"type":"integer","enum":[12345678901234567890123]},"ratio":{"type":"number"},"done":{"type":"boolean","enum":[false]},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string","enum":["Zoë 東京"]}}}}],"tool_choice":{"type":"tool","name":"record"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
    status:
      code: 500
      message: Internal Server Error
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"type":"error","error":{"type":"api_error","message":""}}
version: 1
