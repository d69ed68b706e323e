interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"notify","description":"Send a note to the team.","parameters":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 51}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/five-tools[chat-stream-resent]
        scenario: 17026ca6a33db483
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
        data: {"id":"chatcmpl-a990501d3e0c20fa","object":"chat.completion.chunk","created":1798196812,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"search_docs\", \"description\": \"Search the runbook.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"query\": {\"type\": \"string\"}}, \"required\": [\"query\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"restart_job\", \"description\": \"Restart a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"notify\", \"description\": \"Send a note to the team.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"text\": {\"type\": \"string\"}}, \"required\": [\"text\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-a990501d3e0c20fa","object":"chat.completion.chunk","created":1798196812,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-b6f76ae5b1824a4f","type":"function","index":0,"function":{"name":"get_status","arguments":"{\"job\": 51}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a990501d3e0c20fa","object":"chat.completion.chunk","created":1798196812,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a990501d3e0c20fa","object":"chat.completion.chunk","created":1798196812,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":437,"total_tokens":457,"completion_tokens":20},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-b6f76ae5b1824a4f","type":"function","function":{"name":"get_status","arguments":"{\"job\": 51}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-b6f76ae5b1824a4f","content":"the job has failed"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"notify","description":"Send a note to the team.","parameters":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 51}}\n</tool_call>"]}}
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
        data: {"id":"chatcmpl-8394ec3eabba7a97","object":"chat.completion.chunk","created":1798196839,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"search_docs\", \"description\": \"Search the runbook.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"query\": {\"type\": \"string\"}}, \"required\": [\"query\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"restart_job\", \"description\": \"Restart a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"notify\", \"description\": \"Send a note to the team.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"text\": {\"type\": \"string\"}}, \"required\": [\"text\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 51}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe job has failed\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-8394ec3eabba7a97","object":"chat.completion.chunk","created":1798196839,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-904c0e7ce19e4f46","type":"function","index":0,"function":{"name":"get_logs","arguments":"{\"job\": 51}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-8394ec3eabba7a97","object":"chat.completion.chunk","created":1798196839,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-8394ec3eabba7a97","object":"chat.completion.chunk","created":1798196839,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":475,"total_tokens":495,"completion_tokens":20},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-b6f76ae5b1824a4f","type":"function","function":{"name":"get_status","arguments":"{\"job\": 51}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-b6f76ae5b1824a4f","content":"the job has failed"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-904c0e7ce19e4f46","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 51}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-904c0e7ce19e4f46","content":"no space left on disk"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"notify","description":"Send a note to the team.","parameters":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"search_docs\", \"arguments\": {\"query\": \"full disk\"}}\n</tool_call>"]}}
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
        data: {"id":"chatcmpl-a2142aff5897bdb1","object":"chat.completion.chunk","created":1798196869,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"search_docs\", \"description\": \"Search the runbook.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"query\": {\"type\": \"string\"}}, \"required\": [\"query\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"restart_job\", \"description\": \"Restart a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"notify\", \"description\": \"Send a note to the team.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"text\": {\"type\": \"string\"}}, \"required\": [\"text\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 51}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe job has failed\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 51}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nno space left on disk\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-a2142aff5897bdb1","object":"chat.completion.chunk","created":1798196869,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-95d5e3f79192ddc8","type":"function","index":0,"function":{"name":"search_docs","arguments":"{\"query\": \"full disk\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a2142aff5897bdb1","object":"chat.completion.chunk","created":1798196869,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a2142aff5897bdb1","object":"chat.completion.chunk","created":1798196869,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":514,"total_tokens":535,"completion_tokens":21},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-b6f76ae5b1824a4f","type":"function","function":{"name":"get_status","arguments":"{\"job\": 51}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-b6f76ae5b1824a4f","content":"the job has failed"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-904c0e7ce19e4f46","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 51}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-904c0e7ce19e4f46","content":"no space left on disk"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-95d5e3f79192ddc8","type":"function","function":{"name":"search_docs","arguments":"{\"query\": \"full disk\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-95d5e3f79192ddc8","content":"a restart clears scratch files"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"notify","description":"Send a note to the team.","parameters":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"restart_job\", \"arguments\": {\"job\": 51}}\n</tool_call>"]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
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
        data: {"id":"chatcmpl-b4965dbe5642f100","object":"chat.completion.chunk","created":1798196897,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"search_docs\", \"description\": \"Search the runbook.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"query\": {\"type\": \"string\"}}, \"required\": [\"query\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"restart_job\", \"description\": \"Restart a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"notify\", \"description\": \"Send a note to the team.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"text\": {\"type\": \"string\"}}, \"required\": [\"text\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 51}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe job has failed\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 51}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nno space left on disk\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"search_docs\", \"arguments\": {\"query\": \"full disk\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\na restart clears scratch files\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-b4965dbe5642f100","object":"chat.completion.chunk","created":1798196897,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-8e9b6fba5582c72b","type":"function","index":0,"function":{"name":"restart_job","arguments":"{\"job\": 51}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b4965dbe5642f100","object":"chat.completion.chunk","created":1798196897,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b4965dbe5642f100","object":"chat.completion.chunk","created":1798196897,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":554,"total_tokens":574,"completion_tokens":20},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-b6f76ae5b1824a4f","type":"function","function":{"name":"get_status","arguments":"{\"job\": 51}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-b6f76ae5b1824a4f","content":"the job has failed"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-904c0e7ce19e4f46","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 51}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-904c0e7ce19e4f46","content":"no space left on disk"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-95d5e3f79192ddc8","type":"function","function":{"name":"search_docs","arguments":"{\"query\": \"full disk\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-95d5e3f79192ddc8","content":"a restart clears scratch files"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-8e9b6fba5582c72b","type":"function","function":{"name":"restart_job","arguments":"{\"job\": 51}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-8e9b6fba5582c72b","content":"restarted just now"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"notify","description":"Send a note to the team.","parameters":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"notify\", \"arguments\": {\"text\": \"Job 51 is back\"}}\n</tool_call>"]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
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
        data: {"id":"chatcmpl-986786718c08c0cf","object":"chat.completion.chunk","created":1798196925,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"search_docs\", \"description\": \"Search the runbook.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"query\": {\"type\": \"string\"}}, \"required\": [\"query\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"restart_job\", \"description\": \"Restart a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"notify\", \"description\": \"Send a note to the team.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"text\": {\"type\": \"string\"}}, \"required\": [\"text\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 51}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe job has failed\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 51}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nno space left on disk\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"search_docs\", \"arguments\": {\"query\": \"full disk\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\na restart clears scratch files\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"restart_job\", \"arguments\": {\"job\": 51}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nrestarted just now\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-986786718c08c0cf","object":"chat.completion.chunk","created":1798196925,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-a5bce390a3a7f549","type":"function","index":0,"function":{"name":"notify","arguments":"{\"text\": \"Job 51 is back\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-986786718c08c0cf","object":"chat.completion.chunk","created":1798196925,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-986786718c08c0cf","object":"chat.completion.chunk","created":1798196925,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":592,"total_tokens":615,"completion_tokens":23},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-b6f76ae5b1824a4f","type":"function","function":{"name":"get_status","arguments":"{\"job\": 51}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-b6f76ae5b1824a4f","content":"the job has failed"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-904c0e7ce19e4f46","type":"function","function":{"name":"get_logs","arguments":"{\"job\": 51}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-904c0e7ce19e4f46","content":"no space left on disk"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-95d5e3f79192ddc8","type":"function","function":{"name":"search_docs","arguments":"{\"query\": \"full disk\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-95d5e3f79192ddc8","content":"a restart clears scratch files"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-8e9b6fba5582c72b","type":"function","function":{"name":"restart_job","arguments":"{\"job\": 51}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-8e9b6fba5582c72b","content":"restarted just now"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-a5bce390a3a7f549","type":"function","function":{"name":"notify","arguments":"{\"text\": \"Job 51 is back\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-a5bce390a3a7f549","content":"the note was delivered"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}},{"type":"function","function":{"name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"notify","description":"Send a note to the team.","parameters":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["All five steps are done."]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 6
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
        data: {"id":"chatcmpl-b4d6d0d0a00cff4a","object":"chat.completion.chunk","created":1798196958,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_logs\", \"description\": \"Get the error log of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"search_docs\", \"description\": \"Search the runbook.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"query\": {\"type\": \"string\"}}, \"required\": [\"query\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"restart_job\", \"description\": \"Restart a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"notify\", \"description\": \"Send a note to the team.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"text\": {\"type\": \"string\"}}, \"required\": [\"text\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 51}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe job has failed\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_logs\", \"arguments\": {\"job\": 51}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nno space left on disk\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"search_docs\", \"arguments\": {\"query\": \"full disk\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\na restart clears scratch files\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"restart_job\", \"arguments\": {\"job\": 51}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nrestarted just now\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"notify\", \"arguments\": {\"text\": \"Job 51 is back\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe note was delivered\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-b4d6d0d0a00cff4a","object":"chat.completion.chunk","created":1798196958,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"A"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b4d6d0d0a00cff4a","object":"chat.completion.chunk","created":1798196958,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"ll"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b4d6d0d0a00cff4a","object":"chat.completion.chunk","created":1798196958,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" five"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b4d6d0d0a00cff4a","object":"chat.completion.chunk","created":1798196958,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" steps"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b4d6d0d0a00cff4a","object":"chat.completion.chunk","created":1798196958,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" are"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b4d6d0d0a00cff4a","object":"chat.completion.chunk","created":1798196958,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" done"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b4d6d0d0a00cff4a","object":"chat.completion.chunk","created":1798196958,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b4d6d0d0a00cff4a","object":"chat.completion.chunk","created":1798196958,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b4d6d0d0a00cff4a","object":"chat.completion.chunk","created":1798196958,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":633,"total_tokens":641,"completion_tokens":8},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

version: 1
