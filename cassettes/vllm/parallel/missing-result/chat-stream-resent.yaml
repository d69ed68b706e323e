interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/missing-result[chat-stream-resent]
        scenario: 624d0e62f685b704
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
        data: {"id":"chatcmpl-816decd729aa0231","object":"chat.completion.chunk","created":1798197064,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382 and the weather in Oslo, both at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-816decd729aa0231","object":"chat.completion.chunk","created":1798197064,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-a39712e3be859fc4","type":"function","index":0,"function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-816decd729aa0231","object":"chat.completion.chunk","created":1798197064,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"\n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-816decd729aa0231","object":"chat.completion.chunk","created":1798197064,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-9e9e9f32f8f12ee6","type":"function","index":1,"function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-816decd729aa0231","object":"chat.completion.chunk","created":1798197064,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-816decd729aa0231","object":"chat.completion.chunk","created":1798197064,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":256,"total_tokens":297,"completion_tokens":41},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-a39712e3be859fc4","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"chatcmpl-tool-9e9e9f32f8f12ee6","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-a39712e3be859fc4","content":"only this one is answered"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["OK."]}}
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
        data: {"id":"chatcmpl-b8d4e5bc09aa41c4","object":"chat.completion.chunk","created":1798197162,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382 and the weather in Oslo, both at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nonly this one is answered\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-b8d4e5bc09aa41c4","object":"chat.completion.chunk","created":1798197162,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"OK"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b8d4e5bc09aa41c4","object":"chat.completion.chunk","created":1798197162,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b8d4e5bc09aa41c4","object":"chat.completion.chunk","created":1798197162,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b8d4e5bc09aa41c4","object":"chat.completion.chunk","created":1798197162,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":316,"total_tokens":319,"completion_tokens":3},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-a39712e3be859fc4","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"chatcmpl-tool-9e9e9f32f8f12ee6","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-a39712e3be859fc4","content":"the job has failed"},{"role":"tool","tool_call_id":"chatcmpl-tool-9e9e9f32f8f12ee6","content":"heavy snow all day"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It failed, and it snows."]}}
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
        data: {"id":"chatcmpl-b0db62a181775a07","object":"chat.completion.chunk","created":1798197178,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382 and the weather in Oslo, both at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe job has failed\n</tool_response>\n<tool_response>\nheavy snow all day\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-b0db62a181775a07","object":"chat.completion.chunk","created":1798197178,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b0db62a181775a07","object":"chat.completion.chunk","created":1798197178,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"t"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b0db62a181775a07","object":"chat.completion.chunk","created":1798197178,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" failed"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b0db62a181775a07","object":"chat.completion.chunk","created":1798197178,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":","},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b0db62a181775a07","object":"chat.completion.chunk","created":1798197178,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" and"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b0db62a181775a07","object":"chat.completion.chunk","created":1798197178,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" it"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b0db62a181775a07","object":"chat.completion.chunk","created":1798197178,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" snow"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b0db62a181775a07","object":"chat.completion.chunk","created":1798197178,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"s"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b0db62a181775a07","object":"chat.completion.chunk","created":1798197178,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b0db62a181775a07","object":"chat.completion.chunk","created":1798197178,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b0db62a181775a07","object":"chat.completion.chunk","created":1798197178,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":324,"total_tokens":334,"completion_tokens":10},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

version: 1
