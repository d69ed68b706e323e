interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Reply with OK."}]}],"tools":[{"name":"get status!","description":"Its name has a space and a symbol.","input_schema":{"type":"object","properties":{}}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/bad-tools[messages-plain-resent]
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
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-a0fb7e3054a3081f","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b11857e3e121c495","name":"get status!","input":{}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":172,"output_tokens":16}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Reply with OK."}]}],"tools":[{"name":"get_status","description":"Its parameter has a type that does not exist.","input_schema":{"type":"object","properties":{"job":{"type":"whole-number"}}}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-a0b65b14898e69a9","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-ab29268491297214","name":"get_status","input":{"job":"OK"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":182,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Reply with OK."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"tool","name":"get_logs"},"max_tokens":512,"stream":false,"temperature":0}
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
