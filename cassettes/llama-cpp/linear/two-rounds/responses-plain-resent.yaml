interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/two-rounds[responses-plain-resent]
        scenario: c619c78523046574
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          max_output_tokens: 512
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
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
        {"completed_at":1798198250,"created_at":1798198250,"id":"resp_htbxl7rqtKiXJ7T6KXFPuCixwjyeXhgX","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_ctnBNQStcMumErStawB8ChiBAeFmj8cD","name":"get_weather"}],"status":"completed","usage":{"input_tokens":188,"output_tokens":21,"total_tokens":209,"input_tokens_details":{"cached_tokens":176}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What is the weather in Oslo?"},{"type":"function_call","call_id":"fc_ctnBNQStcMumErStawB8ChiBAeFmj8cD","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"fc_ctnBNQStcMumErStawB8ChiBAeFmj8cD","output":"heavy snow all day"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798198352,"created_at":1798198352,"id":"resp_pBumjFLU5RF8054SaiMi7Oy0R7p81BaN","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Oslo today is expected to be heavy snow all day."}],"id":"msg_nwy0OSIrBba48eaEUtWxf094rdNwIj4n","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":227,"output_tokens":15,"total_tokens":242,"input_tokens_details":{"cached_tokens":208}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What is the weather in Oslo?"},{"type":"function_call","call_id":"fc_ctnBNQStcMumErStawB8ChiBAeFmj8cD","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"fc_ctnBNQStcMumErStawB8ChiBAeFmj8cD","output":"heavy snow all day"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"The weather in Oslo today is expected to be heavy snow all day."}]},{"type":"message","role":"user","content":"And what is the weather in Lima?"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798198493,"created_at":1798198493,"id":"resp_JsqfvPnhvRwFRzjjmpHqu8u7NGgXrM5g","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_UwsBv9eLpsYhxHr33NQrnTBMoL3h7Enh","name":"get_weather"}],"status":"completed","usage":{"input_tokens":259,"output_tokens":21,"total_tokens":280,"input_tokens_details":{"cached_tokens":176}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What is the weather in Oslo?"},{"type":"function_call","call_id":"fc_ctnBNQStcMumErStawB8ChiBAeFmj8cD","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"fc_ctnBNQStcMumErStawB8ChiBAeFmj8cD","output":"heavy snow all day"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"The weather in Oslo today is expected to be heavy snow all day."}]},{"type":"message","role":"user","content":"And what is the weather in Lima?"},{"type":"function_call","call_id":"fc_UwsBv9eLpsYhxHr33NQrnTBMoL3h7Enh","name":"get_weather","arguments":"{\"city\": \"Lima\"}"},{"type":"function_call_output","call_id":"fc_UwsBv9eLpsYhxHr33NQrnTBMoL3h7Enh","output":"fog until the evening"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798198620,"created_at":1798198620,"id":"resp_BUUC7T9Cp3RgT8ziyf9iNBPlXBIRO0NN","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Lima today is expected to be foggy until the evening."}],"id":"msg_cODyqojX0UoOHZAf5O8Sr5MIaC4XE5D0","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":299,"output_tokens":16,"total_tokens":315,"input_tokens_details":{"cached_tokens":279}}}
version: 1
