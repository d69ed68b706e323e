interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Lima\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Cairo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Perth\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Quito\"}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/five-calls[chat-plain-resent]
        scenario: d02a4fd8dcbb3d98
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
        {"id":"chatcmpl-8f5db4e66ebb3f5a","object":"chat.completion","created":1798197181,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-959283879db7e482","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}},{"id":"chatcmpl-tool-bd8b7f2a9d2e8ac0","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}},{"id":"chatcmpl-tool-bcdeb051ac0c01a5","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Cairo\"}"}},{"id":"chatcmpl-tool-86a0bbe974d92235","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Perth\"}"}},{"id":"chatcmpl-tool-ba8fa8bfcb1591c9","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Quito\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":200,"total_tokens":305,"completion_tokens":105,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-959283879db7e482","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}},{"id":"chatcmpl-tool-bd8b7f2a9d2e8ac0","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}},{"id":"chatcmpl-tool-bcdeb051ac0c01a5","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Cairo\"}"}},{"id":"chatcmpl-tool-86a0bbe974d92235","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Perth\"}"}},{"id":"chatcmpl-tool-ba8fa8bfcb1591c9","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Quito\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-959283879db7e482","content":"snowy"},{"role":"tool","tool_call_id":"chatcmpl-tool-bd8b7f2a9d2e8ac0","content":"foggy"},{"role":"tool","tool_call_id":"chatcmpl-tool-bcdeb051ac0c01a5","content":"dusty"},{"role":"tool","tool_call_id":"chatcmpl-tool-86a0bbe974d92235","content":"windy"},{"role":"tool","tool_call_id":"chatcmpl-tool-ba8fa8bfcb1591c9","content":"rainy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It varies."]}}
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
        {"id":"chatcmpl-9375794857afcaa0","object":"chat.completion","created":1798197378,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"It varies.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":350,"total_tokens":355,"completion_tokens":5,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Lima\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Cairo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Perth\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Quito\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nsnowy\n</tool_response>\n<tool_response>\nfoggy\n</tool_response>\n<tool_response>\ndusty\n</tool_response>\n<tool_response>\nwindy\n</tool_response>\n<tool_response>\nrainy\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-959283879db7e482","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}},{"id":"chatcmpl-tool-bd8b7f2a9d2e8ac0","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}},{"id":"chatcmpl-tool-bcdeb051ac0c01a5","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Cairo\"}"}},{"id":"chatcmpl-tool-86a0bbe974d92235","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Perth\"}"}},{"id":"chatcmpl-tool-ba8fa8bfcb1591c9","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Quito\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-ba8fa8bfcb1591c9","content":"stormy"},{"role":"tool","tool_call_id":"chatcmpl-tool-86a0bbe974d92235","content":"humid"},{"role":"tool","tool_call_id":"chatcmpl-tool-bcdeb051ac0c01a5","content":"sunny"},{"role":"tool","tool_call_id":"chatcmpl-tool-bd8b7f2a9d2e8ac0","content":"cloudy"},{"role":"tool","tool_call_id":"chatcmpl-tool-959283879db7e482","content":"frosty"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It differs."]}}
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
        {"id":"chatcmpl-9a3994a989e084a8","object":"chat.completion","created":1798197384,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"It differs.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":350,"total_tokens":357,"completion_tokens":7,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Lima\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Cairo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Perth\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Quito\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nstormy\n</tool_response>\n<tool_response>\nhumid\n</tool_response>\n<tool_response>\nsunny\n</tool_response>\n<tool_response>\ncloudy\n</tool_response>\n<tool_response>\nfrosty\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
version: 1
