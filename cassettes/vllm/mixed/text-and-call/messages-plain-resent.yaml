interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Say what you are about to do, then get the status of job 382."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: mixed/text-and-call[messages-plain-resent]
        scenario: 6a9b6e184e956385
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
        {"id":"chatcmpl-ba1b76e8fc18b5dd","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-aabe5463bc935f48","name":"get_status","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":199,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Say what you are about to do, then get the status of job 382.\n\nFirst say in one sentence what you will do. Make exactly this tool call: get_status with {\"job\": 382}."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-99e9c228b91be296","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-bfd61bd0a5aff945","name":"get_status","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":224,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Say what you are about to do, then get the status of job 382.\n\nFirst say in one sentence what you will do. Make exactly this tool call: get_status with {\"job\": 382}."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer","enum":[382]}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-9e57017e55c62e13","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-983d46137764a3e7","name":"get_status","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":230,"output_tokens":20}}
version: 1
