interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Lima\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Cairo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Perth\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Quito\"}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/five-calls[chat-stream-resent]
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
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        data: {"id":"chatcmpl-ae711c8be727fa21","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-ae711c8be727fa21","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-8ea7eddd99058c20","type":"function","index":0,"function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-ae711c8be727fa21","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-ae711c8be727fa21","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-be0d4f77e2ba0147","type":"function","index":1,"function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-ae711c8be727fa21","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-ae711c8be727fa21","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-a1d6a77e0ec4eb88","type":"function","index":2,"function":{"name":"get_weather","arguments":"{\"city\": \"Cairo\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-ae711c8be727fa21","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-ae711c8be727fa21","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-8ceef91558c77cf4","type":"function","index":3,"function":{"name":"get_weather","arguments":"{\"city\": \"Perth\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-ae711c8be727fa21","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-ae711c8be727fa21","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-bc935d3036f550a6","type":"function","index":4,"function":{"name":"get_weather","arguments":"{\"city\": \"Quito\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-ae711c8be727fa21","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-ae711c8be727fa21","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":200,"total_tokens":305,"completion_tokens":105},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-8ea7eddd99058c20","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}},{"id":"chatcmpl-tool-be0d4f77e2ba0147","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}},{"id":"chatcmpl-tool-a1d6a77e0ec4eb88","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Cairo\"}"}},{"id":"chatcmpl-tool-8ceef91558c77cf4","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Perth\"}"}},{"id":"chatcmpl-tool-bc935d3036f550a6","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Quito\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-8ea7eddd99058c20","content":"snowy"},{"role":"tool","tool_call_id":"chatcmpl-tool-be0d4f77e2ba0147","content":"foggy"},{"role":"tool","tool_call_id":"chatcmpl-tool-a1d6a77e0ec4eb88","content":"dusty"},{"role":"tool","tool_call_id":"chatcmpl-tool-8ceef91558c77cf4","content":"windy"},{"role":"tool","tool_call_id":"chatcmpl-tool-bc935d3036f550a6","content":"rainy"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It varies."]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        data: {"id":"chatcmpl-a03409c74b76cc48","object":"chat.completion.chunk","created":1798197139,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Lima\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Cairo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Perth\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Quito\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nsnowy\n</tool_response>\n<tool_response>\nfoggy\n</tool_response>\n<tool_response>\ndusty\n</tool_response>\n<tool_response>\nwindy\n</tool_response>\n<tool_response>\nrainy\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-a03409c74b76cc48","object":"chat.completion.chunk","created":1798197139,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a03409c74b76cc48","object":"chat.completion.chunk","created":1798197139,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"t"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a03409c74b76cc48","object":"chat.completion.chunk","created":1798197139,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" varies"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a03409c74b76cc48","object":"chat.completion.chunk","created":1798197139,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a03409c74b76cc48","object":"chat.completion.chunk","created":1798197139,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a03409c74b76cc48","object":"chat.completion.chunk","created":1798197139,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":350,"total_tokens":355,"completion_tokens":5},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-8ea7eddd99058c20","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}},{"id":"chatcmpl-tool-be0d4f77e2ba0147","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}},{"id":"chatcmpl-tool-a1d6a77e0ec4eb88","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Cairo\"}"}},{"id":"chatcmpl-tool-8ceef91558c77cf4","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Perth\"}"}},{"id":"chatcmpl-tool-bc935d3036f550a6","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Quito\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-bc935d3036f550a6","content":"stormy"},{"role":"tool","tool_call_id":"chatcmpl-tool-8ceef91558c77cf4","content":"humid"},{"role":"tool","tool_call_id":"chatcmpl-tool-a1d6a77e0ec4eb88","content":"sunny"},{"role":"tool","tool_call_id":"chatcmpl-tool-be0d4f77e2ba0147","content":"cloudy"},{"role":"tool","tool_call_id":"chatcmpl-tool-8ea7eddd99058c20","content":"frosty"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It differs."]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        data: {"id":"chatcmpl-b56b515cdf7cb205","object":"chat.completion.chunk","created":1798197153,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Lima\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Cairo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Perth\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Quito\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nstormy\n</tool_response>\n<tool_response>\nhumid\n</tool_response>\n<tool_response>\nsunny\n</tool_response>\n<tool_response>\ncloudy\n</tool_response>\n<tool_response>\nfrosty\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-b56b515cdf7cb205","object":"chat.completion.chunk","created":1798197153,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b56b515cdf7cb205","object":"chat.completion.chunk","created":1798197153,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"t"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b56b515cdf7cb205","object":"chat.completion.chunk","created":1798197153,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" d"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b56b515cdf7cb205","object":"chat.completion.chunk","created":1798197153,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"iff"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b56b515cdf7cb205","object":"chat.completion.chunk","created":1798197153,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"ers"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b56b515cdf7cb205","object":"chat.completion.chunk","created":1798197153,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b56b515cdf7cb205","object":"chat.completion.chunk","created":1798197153,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b56b515cdf7cb205","object":"chat.completion.chunk","created":1798197153,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":350,"total_tokens":357,"completion_tokens":7},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

version: 1
