interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"What time is it?"}]}],"tools":[{"name":"get_time","description":"Get the current time.","input_schema":{"type":"object","properties":{}}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: arguments/none[messages-plain-resent]
        scenario: a000579ce2b3cc6c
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
        {"id":"chatcmpl-aab7e9f4813c2ad4","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-811eb80122f930ae","name":"get_time","input":{"date":"today"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":169,"output_tokens":22}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"What time is it?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-811eb80122f930ae","name":"get_time","input":{"date":"today"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-811eb80122f930ae","content":"half past twelve"}]}],"tools":[{"name":"get_time","description":"Get the current time.","input_schema":{"type":"object","properties":{}}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-a2dc61355713c9ed","type":"message","role":"assistant","content":[{"type":"text","text":"The current time is twelve thirty minutes past twelve."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":206,"output_tokens":11}}
version: 1
