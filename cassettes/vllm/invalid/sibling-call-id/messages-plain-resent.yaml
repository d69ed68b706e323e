interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"I will ask about the weather. For now, reply with OK."}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/sibling-call-id[messages-plain-resent]
        scenario: 3ba2dd1a612e8c19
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
        {"id":"chatcmpl-930701be79a9f30c","type":"message","role":"assistant","content":[{"type":"text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":195,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"I will ask about the weather. For now, reply with OK."}]},{"role":"assistant","content":[{"type":"text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}]},{"role":"user","content":[{"type":"text","text":"What is the weather in Oslo?"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-8e510d6c9d82df6c","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-8d0ab6046ec59007","name":"get_weather","input":{"city":"Oslo"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":231,"output_tokens":21}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"I will ask about the weather. For now, reply with OK."}]},{"role":"assistant","content":[{"type":"text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}]},{"role":"user","content":[{"type":"text","text":"What is the weather in Lima?"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-b0378f730a78c9ff","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-ac661a570924a3dc","name":"get_weather","input":{"city":"Lima"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":231,"output_tokens":21}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"I will ask about the weather. For now, reply with OK."}]},{"role":"assistant","content":[{"type":"text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}]},{"role":"user","content":[{"type":"text","text":"What is the weather in Lima?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-ac661a570924a3dc","name":"get_weather","input":{"city":"Lima"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-ac661a570924a3dc","content":"drizzle in the morning"},{"type":"tool_result","tool_use_id":"chatcmpl-tool-8d0ab6046ec59007","content":"heavy snow all day"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-87c23e904977ee5f","type":"message","role":"assistant","content":[{"type":"text","text":"The weather in Lima today is expected to be drizzle in the morning and heavy snow all day."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":280,"output_tokens":21}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"I will ask about the weather. For now, reply with OK."}]},{"role":"assistant","content":[{"type":"text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}]},{"role":"user","content":[{"type":"text","text":"What is the weather in Lima?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-ac661a570924a3dc","name":"get_weather","input":{"city":"Lima"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-ac661a570924a3dc","content":"fog until the evening"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-a0eef80eddb4ff4f","type":"message","role":"assistant","content":[{"type":"text","text":"The current weather in Lima is fog until the evening."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":271,"output_tokens":12}}
version: 1
