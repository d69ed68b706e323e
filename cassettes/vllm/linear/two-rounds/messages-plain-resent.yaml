interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"What is the weather in Oslo?"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/two-rounds[messages-plain-resent]
        scenario: c619c78523046574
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
        {"id":"chatcmpl-8873b55061fda6c5","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a137d2e137d2e302","name":"get_weather","input":{"city":"Oslo"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":188,"output_tokens":21}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"What is the weather in Oslo?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a137d2e137d2e302","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a137d2e137d2e302","content":"heavy snow all day"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-92c7159694420afe","type":"message","role":"assistant","content":[{"type":"text","text":"The weather in Oslo today is heavy snow all day."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":227,"output_tokens":12}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"What is the weather in Oslo?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a137d2e137d2e302","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a137d2e137d2e302","content":"heavy snow all day"}]},{"role":"assistant","content":[{"type":"text","text":"The weather in Oslo today is heavy snow all day."}]},{"role":"user","content":[{"type":"text","text":"And what is the weather in Lima?"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-8718d0fe3efe76d4","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-89f8b10d3ace1267","name":"get_weather","input":{"city":"Lima"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":256,"output_tokens":21}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"What is the weather in Oslo?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a137d2e137d2e302","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a137d2e137d2e302","content":"heavy snow all day"}]},{"role":"assistant","content":[{"type":"text","text":"The weather in Oslo today is heavy snow all day."}]},{"role":"user","content":[{"type":"text","text":"And what is the weather in Lima?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-89f8b10d3ace1267","name":"get_weather","input":{"city":"Lima"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-89f8b10d3ace1267","content":"fog until the evening"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-b3c953ca6bb5222a","type":"message","role":"assistant","content":[{"type":"text","text":"The weather in Lima today is fog until the evening."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":296,"output_tokens":12}}
version: 1
