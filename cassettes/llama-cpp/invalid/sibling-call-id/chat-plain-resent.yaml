interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"I will ask about the weather. For now, reply with OK."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/sibling-call-id[chat-plain-resent]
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
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}}],"created":1798197970,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":195,"total_tokens":215,"prompt_tokens_details":{"cached_tokens":58}},"id":"chatcmpl-zHRyuEYlyxTcetQl0NfVgaUMSU1BnAAF","timings":{"cache_n":58,"prompt_n":137,"prompt_ms":12433.414,"prompt_per_token_ms":90.75484671532847,"prompt_per_second":11.018695267446253,"predicted_n":20,"predicted_ms":94417.624,"predicted_per_token_ms":4720.8812,"predicted_per_second":0.21182486015534557}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"I will ask about the weather. For now, reply with OK."},{"role":"assistant","content":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"},{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"HupXrYDKpKzT4Wo1d1MKDDNTVOpyMvju"}]}}],"created":1798198149,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":231,"total_tokens":252,"prompt_tokens_details":{"cached_tokens":214}},"id":"chatcmpl-DE2vGxGEJH4uhw00DGq0b0Y1EtHdKjC5","timings":{"cache_n":214,"prompt_n":17,"prompt_ms":4411.747,"prompt_per_token_ms":259.5145294117647,"prompt_per_second":3.8533487981065098,"predicted_n":21,"predicted_ms":165412.195,"predicted_per_token_ms":7876.771190476191,"predicted_per_second":0.1269555730156413}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"I will ask about the weather. For now, reply with OK."},{"role":"assistant","content":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"},{"role":"user","content":"What is the weather in Lima?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"},"id":"cFKVtDQzvljicsMEJniLvqLx1BVi3Clw"}]}}],"created":1798198283,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":231,"total_tokens":252,"prompt_tokens_details":{"cached_tokens":224}},"id":"chatcmpl-QIFjX70oi68OztQ9tRe8DXpop4Kv2Eab","timings":{"cache_n":224,"prompt_n":7,"prompt_ms":6219.536,"prompt_per_token_ms":888.5051428571429,"prompt_per_second":1.1254858883363648,"predicted_n":21,"predicted_ms":122518.747,"predicted_per_token_ms":5834.226047619048,"predicted_per_second":0.1714023405740511}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"I will ask about the weather. For now, reply with OK."},{"role":"assistant","content":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"},{"role":"user","content":"What is the weather in Lima?"},{"role":"assistant","content":null,"tool_calls":[{"id":"cFKVtDQzvljicsMEJniLvqLx1BVi3Clw","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}}]},{"role":"tool","tool_call_id":"cFKVtDQzvljicsMEJniLvqLx1BVi3Clw","content":"drizzle in the morning"},{"role":"tool","tool_call_id":"HupXrYDKpKzT4Wo1d1MKDDNTVOpyMvju","content":"heavy snow all day"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The weather in Lima today is drizzle in the morning."}}],"created":1798198371,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":280,"total_tokens":293,"prompt_tokens_details":{"cached_tokens":251}},"id":"chatcmpl-W0cFKAlSV2jwOOk8JVATZEia0dZTqKi3","timings":{"cache_n":251,"prompt_n":29,"prompt_ms":11678.784,"prompt_per_token_ms":402.7166896551724,"prompt_per_second":2.48313523051715,"predicted_n":13,"predicted_ms":67809.655,"predicted_per_token_ms":5216.127307692308,"predicted_per_second":0.19171311224043244}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"I will ask about the weather. For now, reply with OK."},{"role":"assistant","content":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"},{"role":"user","content":"What is the weather in Lima?"},{"role":"assistant","content":null,"tool_calls":[{"id":"cFKVtDQzvljicsMEJniLvqLx1BVi3Clw","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}}]},{"role":"tool","tool_call_id":"cFKVtDQzvljicsMEJniLvqLx1BVi3Clw","content":"fog until the evening"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The current weather in Lima is fog until the evening."}}],"created":1798198459,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":271,"total_tokens":283,"prompt_tokens_details":{"cached_tokens":259}},"id":"chatcmpl-g8W2V8stOEfhnRrIWECMPUxKfIeBpHkA","timings":{"cache_n":259,"prompt_n":12,"prompt_ms":6672.893,"prompt_per_token_ms":556.0744166666667,"prompt_per_second":1.7983204586076833,"predicted_n":12,"predicted_ms":77689.07,"predicted_per_token_ms":6474.089166666668,"predicted_per_second":0.15446188247587464}}
version: 1
