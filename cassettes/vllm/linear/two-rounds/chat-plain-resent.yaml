interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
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
        {"id":"chatcmpl-b82ffcaf4d87e579","object":"chat.completion","created":1798197036,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-8fa6f78c910a642d","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":188,"total_tokens":209,"completion_tokens":21,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the weather in Oslo?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-8fa6f78c910a642d","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-8fa6f78c910a642d","content":"heavy snow all day"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It is snowing there."]}}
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
        {"id":"chatcmpl-bbdcf5b64d63261b","object":"chat.completion","created":1798197082,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"It is snowing there.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":227,"total_tokens":234,"completion_tokens":7,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the weather in Oslo?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nheavy snow all day\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-8fa6f78c910a642d","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-8fa6f78c910a642d","content":"heavy snow all day"},{"role":"assistant","content":"It is snowing there."},{"role":"user","content":"And what is the weather in Lima?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Lima\"}}\n</tool_call>"]}}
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
        {"id":"chatcmpl-97341c01d9c35057","object":"chat.completion","created":1798197102,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-82e98d41b3133fc1","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":251,"total_tokens":272,"completion_tokens":21,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the weather in Oslo?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nheavy snow all day\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>It is snowing there.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>And what is the weather in Lima?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-8fa6f78c910a642d","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-8fa6f78c910a642d","content":"heavy snow all day"},{"role":"assistant","content":"It is snowing there."},{"role":"user","content":"And what is the weather in Lima?"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-82e98d41b3133fc1","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-82e98d41b3133fc1","content":"fog until the evening"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It is foggy there."]}}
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
        {"id":"chatcmpl-9e335df7b95c74e1","object":"chat.completion","created":1798197153,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"It is foggy there.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":291,"total_tokens":298,"completion_tokens":7,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the weather in Oslo?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nheavy snow all day\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>It is snowing there.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>And what is the weather in Lima?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Lima\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nfog until the evening\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
version: 1
