interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the logs of job 382."}],"tools":[{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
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
          force_field: structured_outputs.choice
          syntax:
            before_name: '<tool_call>

              {"name": "'
            before_arguments: '", "arguments": '
            after: '}

              </tool_call>'
            between: '

              '
          prompt_body:
            enable_response_messages: true
          prompt_path: [input_messages, 0, message]
          tools_need_no_reasoning: false
          socket_wants_model: false
          storage: 'on'
        case: tool-output-only/odd-results[responses-plain-resent]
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
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"resp_bfc95bd1532b9d30","created_at":1798717415,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"arguments":"{\"job\": 382}","call_id":"chatcmpl-tool-9ff5320d9d699043","name":"get_logs","type":"function_call","id":"fc_9d77cde0950a36ce","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_logs","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the error log of a job.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":190,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":128,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":20,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":210},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the logs of job 382.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,43999,498,330,4789,794,330,1991,279,1493,1515,315,264,2683,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,8975,794,5324,1337,794,330,11924,9388,2186,330,6413,794,4482,8975,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,1991,279,18929,315,2683,220,18781,13,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"<tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call>","tokens":[100270,198,5018,609,794,330,456,43999,498,330,16774,794,5324,8975,794,220,18781,11498,100271,100257],"type":"raw_message_tokens"}]}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the logs of job 382."},{"type":"function_call","call_id":"chatcmpl-tool-9ff5320d9d699043","name":"get_logs","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"chatcmpl-tool-9ff5320d9d699043","output":""}],"tools":[{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["The log is empty."]}}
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
        {"id":"resp_af69360cf79dce40","created_at":1798717434,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_9cc8517b58923560","content":[{"annotations":[],"text":"The log is empty.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_logs","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the error log of a job.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":223,"input_tokens_details":{"cached_tokens":128,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":229},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the logs of job 382.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\n\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,43999,498,330,4789,794,330,1991,279,1493,1515,315,264,2683,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,8975,794,5324,1337,794,330,11924,9388,2186,330,6413,794,4482,8975,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,1991,279,18929,315,2683,220,18781,13,100257,198,100264,78191,100265,100270,198,5018,609,794,330,456,43999,498,330,16774,794,5324,8975,794,220,18781,11498,100271,100257,198,100264,882,100265,198,100272,271,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"The log is empty.","tokens":[791,1515,374,4384,13,100257],"type":"raw_message_tokens"}]}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the logs of job 382."},{"type":"function_call","call_id":"chatcmpl-tool-9ff5320d9d699043","name":"get_logs","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"chatcmpl-tool-9ff5320d9d699043","output":"{\"lines\": [\"première ligne\", \"a \\\"quoted\\\" path C:\\\\tmp\"], \"code\": \"007\", \"size\": 9007199254740991}"}],"tools":[{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["It has two lines."]}}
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
        {"id":"resp_b89f2a37bcc486c9","created_at":1798717447,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_9eb81bcc5f620c86","content":[{"annotations":[],"text":"It has two lines.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_logs","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the error log of a job.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":259,"input_tokens_details":{"cached_tokens":128,"cache_write_tokens":128,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":267},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the logs of job 382.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\n{\"lines\": [\"première ligne\", \"a \\\"quoted\\\" path C:\\\\tmp\"], \"code\": \"007\", \"size\": 9007199254740991}\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,43999,498,330,4789,794,330,1991,279,1493,1515,315,264,2683,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,8975,794,5324,1337,794,330,11924,9388,2186,330,6413,794,4482,8975,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,1991,279,18929,315,2683,220,18781,13,100257,198,100264,78191,100265,100270,198,5018,609,794,330,456,43999,498,330,16774,794,5324,8975,794,220,18781,11498,100271,100257,198,100264,882,100265,198,100272,198,5018,8128,794,4482,1762,8318,12339,27912,498,330,64,7393,64825,2153,1853,356,24754,5284,8073,330,1889,794,330,11194,498,330,2190,794,220,7467,24758,21910,21358,26513,16,534,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"It has two lines.","tokens":[40,83,706,220,20375,5238,13,100257],"type":"raw_message_tokens"}]}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the logs of job 382."},{"type":"function_call","call_id":"chatcmpl-tool-9ff5320d9d699043","name":"get_logs","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"chatcmpl-tool-9ff5320d9d699043","output":"permission was denied"}],"tools":[{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["I may not read it."]}}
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
        {"id":"resp_a8f4207e24d7ca31","created_at":1798717460,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_a42e616e2b0de1c9","content":[{"annotations":[],"text":"I may not read it.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_logs","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the error log of a job.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":227,"input_tokens_details":{"cached_tokens":128,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":10,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":237},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the logs of job 382.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\npermission was denied\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,43999,498,330,4789,794,330,1991,279,1493,1515,315,264,2683,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,8975,794,5324,1337,794,330,11924,9388,2186,330,6413,794,4482,8975,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,1991,279,18929,315,2683,220,18781,13,100257,198,100264,78191,100265,100270,198,5018,609,794,330,456,43999,498,330,16774,794,5324,8975,794,220,18781,11498,100271,100257,198,100264,882,100265,198,100272,198,23443,574,15164,198,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"I may not read it.","tokens":[40,296,64,88,539,436,3228,433,13,100257],"type":"raw_message_tokens"}]}
version: 1
