interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-31'
        turnproof: 0.2.0
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          repairs_history: false
          max_output_tokens: 512
          prompt_path: [prompt]
          prompt_route: /apply-template
          tools_need_no_reasoning: false
          socket_wants_model: false
          storage: 'on'
        case: tool-output-only/odd-results[chat-plain-resent]
        scenario: d1ef9a1b5aa854c5
        script:
          text: "title: An empty result, a JSON result and an error result arrive as they were sent\ntags: [core]\nmodes:\
            \ [plain]\ntools:\n  get_logs: {from: ../_tools.yaml}\nturns:\n  - id: ask\n    user: Get the logs of job 382.\n\
            \    model:\n      - call: get_logs\n        arguments: {job: 382}\n  - results: {get_logs: \"\"}\n    model:\n\
            \      - say: The log is empty.\n  - after: ask\n    results:\n      get_logs: {lines: [\"première ligne\", \"\
            a \\\"quoted\\\" path C:\\\\tmp\"], code: \"007\", size: 9007199254740991}\n    model:\n      - say: It has two\
            \ lines.\n  - after: ask\n    results:\n      - {call: get_logs, output: permission was denied, error: true}\n\
            \    model:\n      - say: I may not read it.\n"
          shared:
            ../_tools.yaml: "# Tools that the built-in scenarios share. They are small, so that a real model's prompt stays\
              \ short.\nget_status:\n  description: Get the current state of a job.\n  parameters: {type: object, properties:\
              \ {job: {type: integer}}, required: [job]}\nget_logs:\n  description: Get the error log of a job.\n  parameters:\
              \ {type: object, properties: {job: {type: integer}}, required: [job]}\nsearch_docs:\n  description: Search the\
              \ runbook.\n  parameters: {type: object, properties: {query: {type: string}}, required: [query]}\nrestart_job:\n\
              \  description: Restart a job.\n  parameters: {type: object, properties: {job: {type: integer}}, required: [job]}\n\
              notify:\n  description: Send a note to the team.\n  parameters: {type: object, properties: {text: {type: string}},\
              \ required: [text]}\nget_weather:\n  description: Get the weather in a city.\n  parameters: {type: object, properties:\
              \ {city: {type: string}}, required: [city]}\nget_time:\n  description: Get the current time.\n  parameters:\
              \ {type: object, properties: {}}\n"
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"},"id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1"}]}}],"created":1798718800,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":190,"total_tokens":210,"prompt_tokens_details":{"cached_tokens":189}},"id":"chatcmpl-Tm8ic55bISAJpW5ZC7LQWarsbw66yFT1","timings":{"cache_n":189,"prompt_n":1,"prompt_ms":121.589,"prompt_per_token_ms":121.589,"prompt_per_second":8.22442819662963,"predicted_n":20,"predicted_ms":1662.896,"predicted_per_token_ms":83.1448,"predicted_per_second":12.027210360720094}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."},{"role":"assistant","content":null,"tool_calls":[{"id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1","content":""}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The logs for job 382 have been retrieved."}}],"created":1798718802,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":11,"prompt_tokens":223,"total_tokens":234,"prompt_tokens_details":{"cached_tokens":209}},"id":"chatcmpl-HmJ3IoM8xWjRHjfdHGoXH4T7mXlTDiGV","timings":{"cache_n":209,"prompt_n":14,"prompt_ms":640.99,"prompt_per_token_ms":45.785000000000004,"prompt_per_second":21.841214371519055,"predicted_n":11,"predicted_ms":1229.888,"predicted_per_token_ms":111.80799999999999,"predicted_per_second":8.943903835145965}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."},{"role":"assistant","content":null,"tool_calls":[{"id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1","content":"{\"lines\": [\"première ligne\", \"a \\\"quoted\\\" path C:\\\\tmp\"], \"code\": \"007\", \"size\": 9007199254740991}"}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The error log of job 382 is as follows:\n- **première ligne**: a \"quoted\" path C:\\\\tmp\n- **code**: 007\n- **size**: 9007199254740991"}}],"created":1798718812,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":46,"prompt_tokens":259,"total_tokens":305,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-gxAlv65p78MN3EdgXyECz20CQUCYpPGB","timings":{"cache_n":216,"prompt_n":43,"prompt_ms":4302.919,"prompt_per_token_ms":100.06788372093023,"prompt_per_second":9.99321623298045,"predicted_n":46,"predicted_ms":5736.051,"predicted_per_token_ms":124.69676086956522,"predicted_per_second":8.019454499271362}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."},{"role":"assistant","content":null,"tool_calls":[{"id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1","content":"permission was denied"}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"I'm sorry, but there was an error retrieving the logs. Could you please provide more details or check if you have the correct job ID?"}}],"created":1798718817,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":30,"prompt_tokens":227,"total_tokens":257,"prompt_tokens_details":{"cached_tokens":217}},"id":"chatcmpl-MT3jSLKuE1qbnDEGJ8vGi4HlHGS5oHAM","timings":{"cache_n":217,"prompt_n":10,"prompt_ms":660.844,"prompt_per_token_ms":66.0844,"prompt_per_second":15.132164323198818,"predicted_n":30,"predicted_ms":3609.042,"predicted_per_token_ms":120.3014,"predicted_per_second":8.312455216647521}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/apply-template
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
        aside: true
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"prompt":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the logs of job 382.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}
- request:
    method: POST
    uri: http://127.0.0.1:18701/apply-template
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."},{"role":"assistant","content":null,"tool_calls":[{"id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1","content":""}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
        aside: true
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"prompt":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the logs of job 382.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\n\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}
- request:
    method: POST
    uri: http://127.0.0.1:18701/apply-template
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."},{"role":"assistant","content":null,"tool_calls":[{"id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1","content":"{\"lines\": [\"première ligne\", \"a \\\"quoted\\\" path C:\\\\tmp\"], \"code\": \"007\", \"size\": 9007199254740991}"}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
        aside: true
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"prompt":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the logs of job 382.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\n{\"lines\": [\"première ligne\", \"a \\\"quoted\\\" path C:\\\\tmp\"], \"code\": \"007\", \"size\": 9007199254740991}\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}
- request:
    method: POST
    uri: http://127.0.0.1:18701/apply-template
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."},{"role":"assistant","content":null,"tool_calls":[{"id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"49Bbo8NolnbXtBCza1Rvfl3gFdgiaXp1","content":"permission was denied"}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
        aside: true
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"prompt":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the logs of job 382.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\npermission was denied\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}
version: 1
