interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382, then its logs, and tell me what you found."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: loops/until-done[chat-stream-resent]
        scenario: bf5c7880539183ba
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
        data: {"id":"chatcmpl-b8149c9e58fb0675","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382, then its logs, and tell me what you found.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-b8149c9e58fb0675","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-98959212ff8ed6b5","type":"function","index":0,"function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b8149c9e58fb0675","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b8149c9e58fb0675","object":"chat.completion.chunk","created":1798196950,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":259,"total_tokens":279,"completion_tokens":20},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382, then its logs, and tell me what you found."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-98959212ff8ed6b5","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-98959212ff8ed6b5","content":"the job has failed"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call>"]}}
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
        data: {"id":"chatcmpl-b7aa8ddb6819c44e","object":"chat.completion.chunk","created":1798196976,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382, then its logs, and tell me what you found.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe job has failed\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-b7aa8ddb6819c44e","object":"chat.completion.chunk","created":1798196976,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-bd9221276a2d68d4","type":"function","index":0,"function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b7aa8ddb6819c44e","object":"chat.completion.chunk","created":1798196976,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b7aa8ddb6819c44e","object":"chat.completion.chunk","created":1798196976,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":297,"total_tokens":317,"completion_tokens":20},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382, then its logs, and tell me what you found."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-98959212ff8ed6b5","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-98959212ff8ed6b5","content":"the job has failed"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-bd9221276a2d68d4","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-bd9221276a2d68d4","content":"the log is not readable"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It failed, and I cannot see why."]}}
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
        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382, then its logs, and tell me what you found.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe job has failed\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 382}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe log is not readable\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"t"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" failed"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":","},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" and"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" I"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" can"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"ot"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" see"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" why"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b88109d59f0ef0c4","object":"chat.completion.chunk","created":1798197009,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":336,"total_tokens":349,"completion_tokens":13},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

version: 1
