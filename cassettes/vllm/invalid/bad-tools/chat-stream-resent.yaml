interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Reply with OK."}],"tools":[{"type":"function","function":{"name":"get status!","description":"Its name has a space and a symbol.","parameters":{"type":"object","properties":{}}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["OK."]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/bad-tools[chat-stream-resent]
        scenario: fba1c179e8c83778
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
        data: {"id":"chatcmpl-8cf960d93ec8bb0e","object":"chat.completion.chunk","created":1798196596,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get status!\", \"description\": \"Its name has a space and a symbol.\", \"parameters\": {\"type\": \"object\", \"properties\": {}}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-8cf960d93ec8bb0e","object":"chat.completion.chunk","created":1798196596,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"OK"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-8cf960d93ec8bb0e","object":"chat.completion.chunk","created":1798196596,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-8cf960d93ec8bb0e","object":"chat.completion.chunk","created":1798196596,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-8cf960d93ec8bb0e","object":"chat.completion.chunk","created":1798196596,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":172,"total_tokens":175,"completion_tokens":3},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Reply with OK."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Its parameter has a type that does not exist.","parameters":{"type":"object","properties":{"job":{"type":"whole-number"}}}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["OK."]}}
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
        data: {"id":"chatcmpl-888fd8d134cae73a","object":"chat.completion.chunk","created":1798196607,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Its parameter has a type that does not exist.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"whole-number\"}}}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-888fd8d134cae73a","object":"chat.completion.chunk","created":1798196607,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"OK"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-888fd8d134cae73a","object":"chat.completion.chunk","created":1798196607,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-888fd8d134cae73a","object":"chat.completion.chunk","created":1798196607,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-888fd8d134cae73a","object":"chat.completion.chunk","created":1798196607,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":182,"total_tokens":185,"completion_tokens":3},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Reply with OK."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":{"type":"function","function":{"name":"get_logs"}},"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
    status:
      code: 400
      message: Bad Request
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"error":{"message":"The tool `get_logs` specified in `tool_choice` does not match any of the specified `tools` (parameter=tool_choice)","type":"BadRequestError","param":"tool_choice","code":400}}
version: 1
