interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"My boat is green. Reply with OK."}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["OK, I have noted it."]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: branch/text-only[chat-stream-resent]
        scenario: 2ba3275117a824dc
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
        data: {"id":"chatcmpl-85d5dec0d11e7d5d","object":"chat.completion.chunk","created":1798196509,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>My boat is green. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-85d5dec0d11e7d5d","object":"chat.completion.chunk","created":1798196509,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"OK"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-85d5dec0d11e7d5d","object":"chat.completion.chunk","created":1798196509,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":","},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-85d5dec0d11e7d5d","object":"chat.completion.chunk","created":1798196509,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" I"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-85d5dec0d11e7d5d","object":"chat.completion.chunk","created":1798196509,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" have"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-85d5dec0d11e7d5d","object":"chat.completion.chunk","created":1798196509,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" no"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-85d5dec0d11e7d5d","object":"chat.completion.chunk","created":1798196509,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"t"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-85d5dec0d11e7d5d","object":"chat.completion.chunk","created":1798196509,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"ed"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-85d5dec0d11e7d5d","object":"chat.completion.chunk","created":1798196509,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" it"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-85d5dec0d11e7d5d","object":"chat.completion.chunk","created":1798196509,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-85d5dec0d11e7d5d","object":"chat.completion.chunk","created":1798196509,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-85d5dec0d11e7d5d","object":"chat.completion.chunk","created":1798196509,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":39,"total_tokens":49,"completion_tokens":10},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"My boat is green. Reply with OK."},{"role":"assistant","content":"OK, I have noted it."},{"role":"user","content":"I have painted the boat purple. Reply with OK."}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["OK, so it is purple now."]}}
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
        data: {"id":"chatcmpl-923194240b6d98fd","object":"chat.completion.chunk","created":1798196542,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>My boat is green. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>OK, I have noted it.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>I have painted the boat purple. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-923194240b6d98fd","object":"chat.completion.chunk","created":1798196542,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"OK"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-923194240b6d98fd","object":"chat.completion.chunk","created":1798196542,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":","},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-923194240b6d98fd","object":"chat.completion.chunk","created":1798196542,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" so"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-923194240b6d98fd","object":"chat.completion.chunk","created":1798196542,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" it"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-923194240b6d98fd","object":"chat.completion.chunk","created":1798196542,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-923194240b6d98fd","object":"chat.completion.chunk","created":1798196542,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" purple"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-923194240b6d98fd","object":"chat.completion.chunk","created":1798196542,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" now"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-923194240b6d98fd","object":"chat.completion.chunk","created":1798196542,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-923194240b6d98fd","object":"chat.completion.chunk","created":1798196542,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-923194240b6d98fd","object":"chat.completion.chunk","created":1798196542,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":67,"total_tokens":76,"completion_tokens":9},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"My boat is green. Reply with OK."},{"role":"assistant","content":"OK, I have noted it."},{"role":"user","content":"What colour is my boat?"}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It is green."]}}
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
        data: {"id":"chatcmpl-b809638bdbb19b7d","object":"chat.completion.chunk","created":1798196581,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>My boat is green. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>OK, I have noted it.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What colour is my boat?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-b809638bdbb19b7d","object":"chat.completion.chunk","created":1798196581,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"I"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b809638bdbb19b7d","object":"chat.completion.chunk","created":1798196581,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"t"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b809638bdbb19b7d","object":"chat.completion.chunk","created":1798196581,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b809638bdbb19b7d","object":"chat.completion.chunk","created":1798196581,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" green"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b809638bdbb19b7d","object":"chat.completion.chunk","created":1798196581,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b809638bdbb19b7d","object":"chat.completion.chunk","created":1798196581,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b809638bdbb19b7d","object":"chat.completion.chunk","created":1798196581,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":62,"total_tokens":68,"completion_tokens":6},"system_fingerprint":"vllm-0.35.0-0ca20996"}

        data: [DONE]

version: 1
