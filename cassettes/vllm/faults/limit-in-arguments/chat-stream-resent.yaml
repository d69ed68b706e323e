interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Notify the team with this very text: The nightly job ran out of memory at a quarter past three, was restarted twice by the scheduler, failed again both times, and now needs somebody to look at it before noon."}],"tools":[{"type":"function","function":{"name":"notify","description":"Send a note to the team.","parameters":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}}],"max_completion_tokens":32,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"notify\", \"arguments\": {\"text\": \"The nightly job ran out of memory at a quarter past three, was restarted twice by the scheduler, failed again both times, and now needs somebody to look at it before noon.\"}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: faults/limit-in-arguments[chat-stream-resent]
        scenario: 56587d8cbd479a05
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
        data: {"id":"chatcmpl-bc26cf2e301e6aad","object":"chat.completion.chunk","created":1798196413,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"notify\", \"description\": \"Send a note to the team.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"text\": {\"type\": \"string\"}}, \"required\": [\"text\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Notify the team with this very text: The nightly job ran out of memory at a quarter past three, was restarted twice by the scheduler, failed again both times, and now needs somebody to look at it before noon.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-bc26cf2e301e6aad","object":"chat.completion.chunk","created":1798196413,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-bc26cf2e301e6aad","object":"chat.completion.chunk","created":1798196413,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":224,"total_tokens":256,"completion_tokens":32},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

version: 1
