interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the weather in Oslo and in Lima, both at once."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"parallel_tool_calls":false,"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/one-call-at-a-time[chat-plain-resent]
        scenario: 4630d132b90cb33d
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
        {"id":"chatcmpl-9a9c8b12f3dcfbf1","object":"chat.completion","created":1798197329,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-9ad6855ee597abe6","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":194,"total_tokens":236,"completion_tokens":42,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the weather in Oslo and in Lima, both at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
version: 1
