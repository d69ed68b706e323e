interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/two-calls[chat-plain-resent]
        scenario: 1660b19fc6f66149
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"},"id":"aLlyg1SNBT90F4KHgfN6N5vxbmam8FZp"},{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"sCawRLQgsQ8Voex7DGLSyGV2Zx7FoEae"}]}}],"created":1798199119,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":41,"prompt_tokens":256,"total_tokens":297,"prompt_tokens_details":{"cached_tokens":255}},"id":"chatcmpl-8DxDP8UV2FWZ0XVU83U6x9QPQiaQD8QE","timings":{"cache_n":255,"prompt_n":1,"prompt_ms":10200.52,"prompt_per_token_ms":10200.52,"prompt_per_second":0.09803421786340304,"predicted_n":41,"predicted_ms":288285.436,"predicted_per_token_ms":7031.352097560975,"predicted_per_second":0.14222015710845692}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"aLlyg1SNBT90F4KHgfN6N5vxbmam8FZp","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"sCawRLQgsQ8Voex7DGLSyGV2Zx7FoEae","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"aLlyg1SNBT90F4KHgfN6N5vxbmam8FZp","content":"the job has failed"},{"role":"tool","tool_call_id":"sCawRLQgsQ8Voex7DGLSyGV2Zx7FoEae","content":"heavy snow all day"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"I'm sorry, but the job status is unavailable."}}],"created":1798199209,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":12,"prompt_tokens":324,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":323}},"id":"chatcmpl-iRsYJVvfyTlNQkLoCCXZKNEWCEl2sTad","timings":{"cache_n":323,"prompt_n":1,"prompt_ms":4892.548,"prompt_per_token_ms":4892.548,"prompt_per_second":0.20439247606768499,"predicted_n":12,"predicted_ms":77052.907,"predicted_per_token_ms":6421.075583333334,"predicted_per_second":0.15573714824283008}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"aLlyg1SNBT90F4KHgfN6N5vxbmam8FZp","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"sCawRLQgsQ8Voex7DGLSyGV2Zx7FoEae","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"sCawRLQgsQ8Voex7DGLSyGV2Zx7FoEae","content":"sunshine since noon"},{"role":"tool","tool_call_id":"aLlyg1SNBT90F4KHgfN6N5vxbmam8FZp","content":"the job is running"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The job is running."}}],"created":1798199263,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":6,"prompt_tokens":324,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":304}},"id":"chatcmpl-atVJmyNRZ34W8o4WQEkqu5zJZEPupcFd","timings":{"cache_n":304,"prompt_n":20,"prompt_ms":10036.758,"prompt_per_token_ms":501.8379,"prompt_per_second":1.9926753240438797,"predicted_n":6,"predicted_ms":37129.453,"predicted_per_token_ms":6188.242166666667,"predicted_per_second":0.16159677870826697}}
version: 1
