interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"I will ask about the weather. For now, reply with OK."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/sibling-call-id[responses-plain-resent]
        scenario: 3ba2dd1a612e8c19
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
        {"completed_at":1798197924,"created_at":1798197924,"id":"resp_H8mbKF5R7iEXBkEvwxd1y12m2AjkvyUm","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}],"id":"msg_WnZB4vj4rUxhOwLOXKGWnFKrU3J1zJn6","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":195,"output_tokens":20,"total_tokens":215,"input_tokens_details":{"cached_tokens":58}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"I will ask about the weather. For now, reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}]},{"type":"message","role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798198094,"created_at":1798198094,"id":"resp_fOOB31k1XTOm2b1N82NG98rv8lWnqesm","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_hLMGWX4MM4yDEiR3M7QSKqmq8TYg44up","name":"get_weather"}],"status":"completed","usage":{"input_tokens":231,"output_tokens":21,"total_tokens":252,"input_tokens_details":{"cached_tokens":214}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"I will ask about the weather. For now, reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}]},{"type":"message","role":"user","content":"What is the weather in Lima?"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798198256,"created_at":1798198256,"id":"resp_voWJmIek00bvoFjBm0I4XOruehNYuRNM","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_eXz2iJTbT5VCGhnlLCdMuRAmI8xhMNnt","name":"get_weather"}],"status":"completed","usage":{"input_tokens":231,"output_tokens":21,"total_tokens":252,"input_tokens_details":{"cached_tokens":58}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"I will ask about the weather. For now, reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}]},{"type":"message","role":"user","content":"What is the weather in Lima?"},{"type":"function_call","call_id":"fc_eXz2iJTbT5VCGhnlLCdMuRAmI8xhMNnt","name":"get_weather","arguments":"{\"city\": \"Lima\"}"},{"type":"function_call_output","call_id":"fc_eXz2iJTbT5VCGhnlLCdMuRAmI8xhMNnt","output":"drizzle in the morning"},{"type":"function_call_output","call_id":"fc_hLMGWX4MM4yDEiR3M7QSKqmq8TYg44up","output":"heavy snow all day"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798198389,"created_at":1798198389,"id":"resp_em4PwwmEFwJuEkNVuUXIxqvuI6mhbbqT","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Lima today is expected to be drizzle in the morning and heavy snow all day."}],"id":"msg_FQY3u9nyCNevDqKlaEw97alrJq5EGvYt","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":280,"output_tokens":21,"total_tokens":301,"input_tokens_details":{"cached_tokens":251}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"I will ask about the weather. For now, reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}]},{"type":"message","role":"user","content":"What is the weather in Lima?"},{"type":"function_call","call_id":"fc_eXz2iJTbT5VCGhnlLCdMuRAmI8xhMNnt","name":"get_weather","arguments":"{\"city\": \"Lima\"}"},{"type":"function_call_output","call_id":"fc_eXz2iJTbT5VCGhnlLCdMuRAmI8xhMNnt","output":"fog until the evening"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798198478,"created_at":1798198478,"id":"resp_QJAq1B7sJrhR5ZLuqQziLVvLr8gaf4lm","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The current weather in Lima is fog until the evening."}],"id":"msg_Tb6cZ1d82GhBjPMk3XJIiLfzQRKPWZqc","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":271,"output_tokens":12,"total_tokens":283,"input_tokens_details":{"cached_tokens":259}}}
version: 1
