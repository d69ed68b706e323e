interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call>"]}}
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
            return_prompt_text: true
          prompt_path: [prompt_text]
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
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-9ebea9e965a3a09b","object":"chat.completion","created":1798717415,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-983a218d6f5f83d9","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-7b6638aa","usage":{"prompt_tokens":190,"total_tokens":210,"completion_tokens":20,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the logs of job 382.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-983a218d6f5f83d9","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-983a218d6f5f83d9","content":""}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["The log is empty."]}}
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
        {"id":"chatcmpl-a3ee9b4822b738db","object":"chat.completion","created":1798717435,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"The log is empty.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-7b6638aa","usage":{"prompt_tokens":223,"total_tokens":229,"completion_tokens":6,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the logs of job 382.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\n\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-983a218d6f5f83d9","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-983a218d6f5f83d9","content":"{\"lines\": [\"première ligne\", \"a \\\"quoted\\\" path C:\\\\tmp\"], \"code\": \"007\", \"size\": 9007199254740991}"}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It has two lines."]}}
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
        {"id":"chatcmpl-a05fde12dbf7a2bf","object":"chat.completion","created":1798717448,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"It has two lines.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-7b6638aa","usage":{"prompt_tokens":259,"total_tokens":267,"completion_tokens":8,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the logs of job 382.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\n{\"lines\": [\"première ligne\", \"a \\\"quoted\\\" path C:\\\\tmp\"], \"code\": \"007\", \"size\": 9007199254740991}\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the logs of job 382."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-983a218d6f5f83d9","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-983a218d6f5f83d9","content":"permission was denied"}],"tools":[{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["I may not read it."]}}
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
        {"id":"chatcmpl-9ed40f0eb3b096c5","object":"chat.completion","created":1798717461,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"I may not read it.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-7b6638aa","usage":{"prompt_tokens":227,"total_tokens":237,"completion_tokens":10,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the logs of job 382.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\npermission was denied\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
version: 1
