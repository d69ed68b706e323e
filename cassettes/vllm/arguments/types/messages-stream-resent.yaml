interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}]}],"tools":[{"name":"record","description":"Record values exactly as given.","input_schema":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: arguments/types[messages-stream-resent]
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
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-a8d6824390ead0c6","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":298,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-a73de62e16a398fd","name":"record","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"count\": 3, \"code\": \"007\", \"serial\": 12345678901234567890123, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo’e 東京\"}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":298,"output_tokens":87}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 12345678901234567890123, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}]}],"tools":[{"name":"record","description":"Record values exactly as given.","input_schema":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-b4916bb083bb89bc","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":378,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-85a505318d79d2a4","name":"record","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"count\": 3, \"code\": \"007\", \"serial\": 12345678901234567890123, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo’e Tokyo\"}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":378,"output_tokens":85}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 12345678901234567890123, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}]}],"tools":[{"name":"record","description":"Record values exactly as given.","input_schema":{"type":"object","properties":{"count":{"type":"integer","enum":[3]},"code":{"type":"string","enum":["007"]},"serial":{"type":"integer","enum":[12345678901234567890123]},"ratio":{"type":"number"},"done":{"type":"boolean","enum":[false]},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string","enum":["Zoë 東京"]}}}}],"tool_choice":{"type":"tool","name":"record"},"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: error
        data: {"type":"error","error":{"type":"api_error","message":""}}

version: 1
