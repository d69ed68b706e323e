interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Search the runbook for topic #1"}],"tools":[{"type":"function","function":{"name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"search_docs\", \"arguments\": {\"query\":\"topic #1\"}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: branch/three-at-once[chat-stream-resent]
        scenario: d3c8fcb1bfb85e12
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
        data: {"id":"chatcmpl-9500237e5e11a60b","object":"chat.completion.chunk","created":1798196410,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"search_docs\", \"description\": \"Search the runbook.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"query\": {\"type\": \"string\"}}, \"required\": [\"query\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Search the runbook for topic #1<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-9500237e5e11a60b","object":"chat.completion.chunk","created":1798196410,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-a869e65ce41473e9","type":"function","index":0,"function":{"name":"search_docs","arguments":"{\"query\": \"topic #1\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9500237e5e11a60b","object":"chat.completion.chunk","created":1798196410,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9500237e5e11a60b","object":"chat.completion.chunk","created":1798196410,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":187,"total_tokens":209,"completion_tokens":22},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Search the runbook for topic #2"}],"tools":[{"type":"function","function":{"name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"search_docs\", \"arguments\": {\"query\":\"topic #2\"}}\n</tool_call>"]}}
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
        data: {"id":"chatcmpl-a36d93f0abf53325","object":"chat.completion.chunk","created":1798196410,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"search_docs\", \"description\": \"Search the runbook.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"query\": {\"type\": \"string\"}}, \"required\": [\"query\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Search the runbook for topic #2<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-a36d93f0abf53325","object":"chat.completion.chunk","created":1798196410,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-a79d5892e7df9670","type":"function","index":0,"function":{"name":"search_docs","arguments":"{\"query\": \"topic #2\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a36d93f0abf53325","object":"chat.completion.chunk","created":1798196410,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a36d93f0abf53325","object":"chat.completion.chunk","created":1798196410,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":187,"total_tokens":209,"completion_tokens":22},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Search the runbook for topic #3"}],"tools":[{"type":"function","function":{"name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"search_docs\", \"arguments\": {\"query\":\"topic #3\"}}\n</tool_call>"]}}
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
        data: {"id":"chatcmpl-aae0334a27c70488","object":"chat.completion.chunk","created":1798196410,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"search_docs\", \"description\": \"Search the runbook.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"query\": {\"type\": \"string\"}}, \"required\": [\"query\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Search the runbook for topic #3<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-aae0334a27c70488","object":"chat.completion.chunk","created":1798196410,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-992fc3410fa77069","type":"function","index":0,"function":{"name":"search_docs","arguments":"{\"query\": \"topic #3\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-aae0334a27c70488","object":"chat.completion.chunk","created":1798196410,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-aae0334a27c70488","object":"chat.completion.chunk","created":1798196410,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":187,"total_tokens":209,"completion_tokens":22},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

version: 1
