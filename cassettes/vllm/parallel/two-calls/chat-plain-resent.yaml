interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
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
        {"id":"chatcmpl-8ca8a0ca76ce604c","object":"chat.completion","created":1798197362,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-98f5e796a5a9486a","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"chatcmpl-tool-94e45e670a4ca7a2","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":256,"total_tokens":297,"completion_tokens":41,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382 and the weather in Oslo, both at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-98f5e796a5a9486a","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"chatcmpl-tool-94e45e670a4ca7a2","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-98f5e796a5a9486a","content":"the job has failed"},{"role":"tool","tool_call_id":"chatcmpl-tool-94e45e670a4ca7a2","content":"heavy snow all day"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It failed, and it snows."]}}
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
        {"id":"chatcmpl-be0fa726a9f9a92e","object":"chat.completion","created":1798197422,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"It failed, and it snows.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":324,"total_tokens":334,"completion_tokens":10,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382 and the weather in Oslo, both at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe job has failed\n</tool_response>\n<tool_response>\nheavy snow all day\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-98f5e796a5a9486a","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"chatcmpl-tool-94e45e670a4ca7a2","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-94e45e670a4ca7a2","content":"sunshine since noon"},{"role":"tool","tool_call_id":"chatcmpl-tool-98f5e796a5a9486a","content":"the job is running"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It runs, and it is sunny."]}}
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
        {"id":"chatcmpl-abf1bc8c86e02a23","object":"chat.completion","created":1798197432,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"It runs, and it is sunny.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":324,"total_tokens":334,"completion_tokens":10,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382 and the weather in Oslo, both at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nsunshine since noon\n</tool_response>\n<tool_response>\nthe job is running\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
version: 1
