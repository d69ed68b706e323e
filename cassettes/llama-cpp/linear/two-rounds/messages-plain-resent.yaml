interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"What is the weather in Oslo?"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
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
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"id":"chatcmpl-ZtWqUVxGeBYq2G8pADDvWmeHcMM0rSrZ","type":"message","role":"assistant","content":[{"type":"tool_use","id":"tTivp8qSxvmV537TFjojugNwyAes7SFo","name":"get_weather","input":{"city":"Oslo"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":58,"input_tokens":130,"output_tokens":21}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"What is the weather in Oslo?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"tTivp8qSxvmV537TFjojugNwyAes7SFo","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"tTivp8qSxvmV537TFjojugNwyAes7SFo","content":"heavy snow all day"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-PRyUYK01ndC2krQxkr4dJRM5ax3ecQb4","type":"message","role":"assistant","content":[{"type":"text","text":"The weather in Oslo today is heavy snow all day."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":208,"input_tokens":19,"output_tokens":12}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"What is the weather in Oslo?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"tTivp8qSxvmV537TFjojugNwyAes7SFo","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"tTivp8qSxvmV537TFjojugNwyAes7SFo","content":"heavy snow all day"}]},{"role":"assistant","content":[{"type":"text","text":"The weather in Oslo today is heavy snow all day."}]},{"role":"user","content":[{"type":"text","text":"And what is the weather in Lima?"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-FM9FESo2DQwpGo6uRNXESm9RpW6pDVku","type":"message","role":"assistant","content":[{"type":"tool_use","id":"gO4x2Ol1ukmeIi1FmAyTQLvjHS4jGLC6","name":"get_weather","input":{"city":"Lima"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":238,"input_tokens":18,"output_tokens":21}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"What is the weather in Oslo?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"tTivp8qSxvmV537TFjojugNwyAes7SFo","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"tTivp8qSxvmV537TFjojugNwyAes7SFo","content":"heavy snow all day"}]},{"role":"assistant","content":[{"type":"text","text":"The weather in Oslo today is heavy snow all day."}]},{"role":"user","content":[{"type":"text","text":"And what is the weather in Lima?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"gO4x2Ol1ukmeIi1FmAyTQLvjHS4jGLC6","name":"get_weather","input":{"city":"Lima"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"gO4x2Ol1ukmeIi1FmAyTQLvjHS4jGLC6","content":"fog until the evening"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"id":"chatcmpl-Fv5OJ98LqnkKs9Q52SfwKyIDZI3Gzisc","type":"message","role":"assistant","content":[{"type":"text","text":"The weather in Lima today is fog until the evening."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":276,"input_tokens":20,"output_tokens":12}}
version: 1
