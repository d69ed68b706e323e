interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are a pirate who keeps every answer short."},{"role":"user","content":"Greet me."}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["Ahoy there, my friend!"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: rehydration/instructions[chat-stream-resent]
        scenario: 1c431a57d8e88a3d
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
        data: {"id":"chatcmpl-b62cb2df51e2e6cd","object":"chat.completion.chunk","created":1798197188,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a pirate who keeps every answer short.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Greet me.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-b62cb2df51e2e6cd","object":"chat.completion.chunk","created":1798197188,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"Ah"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b62cb2df51e2e6cd","object":"chat.completion.chunk","created":1798197188,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"oy"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b62cb2df51e2e6cd","object":"chat.completion.chunk","created":1798197188,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" there"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b62cb2df51e2e6cd","object":"chat.completion.chunk","created":1798197188,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":","},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b62cb2df51e2e6cd","object":"chat.completion.chunk","created":1798197188,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" my"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b62cb2df51e2e6cd","object":"chat.completion.chunk","created":1798197188,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" friend"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b62cb2df51e2e6cd","object":"chat.completion.chunk","created":1798197188,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"!"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b62cb2df51e2e6cd","object":"chat.completion.chunk","created":1798197188,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b62cb2df51e2e6cd","object":"chat.completion.chunk","created":1798197188,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":27,"total_tokens":35,"completion_tokens":8},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are a butler of very few words."},{"role":"user","content":"Greet me."},{"role":"assistant","content":"Ahoy there, my friend!"},{"role":"user","content":"Greet me again."}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["Good evening to you."]}}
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
        data: {"id":"chatcmpl-914bba3f8fb01118","object":"chat.completion.chunk","created":1798197204,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a butler of very few words.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Greet me.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>Ahoy there, my friend!<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Greet me again.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-914bba3f8fb01118","object":"chat.completion.chunk","created":1798197204,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"G"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-914bba3f8fb01118","object":"chat.completion.chunk","created":1798197204,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"oo"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-914bba3f8fb01118","object":"chat.completion.chunk","created":1798197204,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"d"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-914bba3f8fb01118","object":"chat.completion.chunk","created":1798197204,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" evening"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-914bba3f8fb01118","object":"chat.completion.chunk","created":1798197204,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" to"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-914bba3f8fb01118","object":"chat.completion.chunk","created":1798197204,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" you"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-914bba3f8fb01118","object":"chat.completion.chunk","created":1798197204,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-914bba3f8fb01118","object":"chat.completion.chunk","created":1798197204,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-914bba3f8fb01118","object":"chat.completion.chunk","created":1798197204,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":49,"total_tokens":57,"completion_tokens":8},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Greet me."},{"role":"assistant","content":"Ahoy there, my friend!"},{"role":"user","content":"Greet me again."},{"role":"assistant","content":"Good evening to you."},{"role":"user","content":"Say goodbye in one word."}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["Goodbye."]}}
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
        data: {"id":"chatcmpl-8cde0cbd1cca754a","object":"chat.completion.chunk","created":1798197224,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Greet me.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>Ahoy there, my friend!<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Greet me again.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>Good evening to you.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Say goodbye in one word.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-8cde0cbd1cca754a","object":"chat.completion.chunk","created":1798197224,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"Good"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-8cde0cbd1cca754a","object":"chat.completion.chunk","created":1798197224,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"bye"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-8cde0cbd1cca754a","object":"chat.completion.chunk","created":1798197224,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-8cde0cbd1cca754a","object":"chat.completion.chunk","created":1798197224,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-8cde0cbd1cca754a","object":"chat.completion.chunk","created":1798197224,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":77,"total_tokens":81,"completion_tokens":4},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

version: 1
