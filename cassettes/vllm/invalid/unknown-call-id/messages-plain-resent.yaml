interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"How is job 382?"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/unknown-call-id[messages-plain-resent]
        scenario: 2b00ea26565d7ceb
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
        {"id":"chatcmpl-b60f5d22d1943233","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-999686e4316faa86","name":"get_status","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":188,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"How is job 382?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-999686e4316faa86","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-999686e4316faa86","content":"the job is still queued"},{"type":"tool_result","tool_use_id":"chatcmpl-tool-57a0c861c2461194","content":"nobody asked for this"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-863ef27e649ab4c9","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry, but I couldn't find information about job 382."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":237,"output_tokens":16}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"How is job 382?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-999686e4316faa86","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-999686e4316faa86","content":"the job has failed"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-9ec0feddb7a92e3f","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry, but the job with job 382 has failed."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":226,"output_tokens":15}}
version: 1
