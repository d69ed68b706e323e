interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Reply with OK."}]}],"tools":[{"name":"get status!","description":"Its name has a space and a symbol.","input_schema":{"type":"object","properties":{}}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/bad-tools[messages-stream-resent]
        scenario: fba1c179e8c83778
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
        data: {"type":"message_start","message":{"id":"chatcmpl-b0745f6622589792","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":172,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-a12a2f00fc413826","name":"get status!","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":172,"output_tokens":16}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Reply with OK."}]}],"tools":[{"name":"get_status","description":"Its parameter has a type that does not exist.","input_schema":{"type":"object","properties":{"job":{"type":"whole-number"}}}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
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
        data: {"type":"message_start","message":{"id":"chatcmpl-9c6a1b4655d40a82","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":182,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-8595f45e6c2bc610","name":"get_status","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"job\": \"OK\"}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":182,"output_tokens":20}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Reply with OK."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"tool","name":"get_logs"},"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"type":"error","error":{"type":"invalid_request_error","message":"Tool 'get_logs' has not been passed in `tools`."}}
version: 1
