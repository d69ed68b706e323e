interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/two-rounds[chat-plain-resent]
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"FegbhZWGYTJM0E6qSnWzchkya5QaKqDm"}]}}],"created":1798198749,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":188,"total_tokens":209,"prompt_tokens_details":{"cached_tokens":187}},"id":"chatcmpl-kOEuRiWYqi3GIwc3iS90N6pP2NfA74C1","timings":{"cache_n":187,"prompt_n":1,"prompt_ms":8230.223,"prompt_per_token_ms":8230.223,"prompt_per_second":0.12150339061286675,"predicted_n":21,"predicted_ms":113618.4,"predicted_per_token_ms":5410.4,"predicted_per_second":0.18482921780275027}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":null,"tool_calls":[{"id":"FegbhZWGYTJM0E6qSnWzchkya5QaKqDm","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"FegbhZWGYTJM0E6qSnWzchkya5QaKqDm","content":"heavy snow all day"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The weather in Oslo today is expected to be heavy snow all day."}}],"created":1798198896,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":227,"total_tokens":242,"prompt_tokens_details":{"cached_tokens":176}},"id":"chatcmpl-1UR5SHWlB3XWVajB3eHAGO6G7PJiHJmv","timings":{"cache_n":176,"prompt_n":51,"prompt_ms":11955.875,"prompt_per_token_ms":234.42892156862746,"prompt_per_second":4.26568528024925,"predicted_n":15,"predicted_ms":129832.363,"predicted_per_token_ms":8655.490866666667,"predicted_per_second":0.11553359773633635}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":null,"tool_calls":[{"id":"FegbhZWGYTJM0E6qSnWzchkya5QaKqDm","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"FegbhZWGYTJM0E6qSnWzchkya5QaKqDm","content":"heavy snow all day"},{"role":"assistant","content":"The weather in Oslo today is expected to be heavy snow all day."},{"role":"user","content":"And what is the weather in Lima?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"},"id":"JRovR6bZpm17KUBnNamyf1Bl8Aw1EVff"}]}}],"created":1798199034,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":259,"total_tokens":280,"prompt_tokens_details":{"cached_tokens":241}},"id":"chatcmpl-GbFl9uBomQuB5zUwC1dvWnAC78UF6l0e","timings":{"cache_n":241,"prompt_n":18,"prompt_ms":7020.031,"prompt_per_token_ms":390.0017222222222,"prompt_per_second":2.5640912411925245,"predicted_n":21,"predicted_ms":122071.356,"predicted_per_token_ms":5812.921714285714,"predicted_per_second":0.17203052942247973}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":null,"tool_calls":[{"id":"FegbhZWGYTJM0E6qSnWzchkya5QaKqDm","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"FegbhZWGYTJM0E6qSnWzchkya5QaKqDm","content":"heavy snow all day"},{"role":"assistant","content":"The weather in Oslo today is expected to be heavy snow all day."},{"role":"user","content":"And what is the weather in Lima?"},{"role":"assistant","content":null,"tool_calls":[{"id":"JRovR6bZpm17KUBnNamyf1Bl8Aw1EVff","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}}]},{"role":"tool","tool_call_id":"JRovR6bZpm17KUBnNamyf1Bl8Aw1EVff","content":"fog until the evening"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The weather in Lima today is expected to be fog until the evening."}}],"created":1798199146,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":15,"prompt_tokens":299,"total_tokens":314,"prompt_tokens_details":{"cached_tokens":279}},"id":"chatcmpl-Uefn26YQWM1Jk8l4xykJeJxZZt5fFzsT","timings":{"cache_n":279,"prompt_n":20,"prompt_ms":9119.853,"prompt_per_token_ms":455.99264999999997,"prompt_per_second":2.193017804124694,"predicted_n":15,"predicted_ms":99423.222,"predicted_per_token_ms":6628.2148,"predicted_per_second":0.15087018604164731}}
version: 1
