interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are a pirate who keeps every answer short."},{"role":"user","content":"Greet me."}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["Ahoy there, my friend!"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: rehydration/instructions[chat-plain-resent]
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
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-aa32ef4b668ab659","object":"chat.completion","created":1798197217,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"Ahoy there, my friend!","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":27,"total_tokens":35,"completion_tokens":8,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a pirate who keeps every answer short.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Greet me.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are a butler of very few words."},{"role":"user","content":"Greet me."},{"role":"assistant","content":"Ahoy there, my friend!"},{"role":"user","content":"Greet me again."}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["Good evening to you."]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-8cf3d87c9f20ce71","object":"chat.completion","created":1798197234,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"Good evening to you.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":49,"total_tokens":57,"completion_tokens":8,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a butler of very few words.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Greet me.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>Ahoy there, my friend!<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Greet me again.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Greet me."},{"role":"assistant","content":"Ahoy there, my friend!"},{"role":"user","content":"Greet me again."},{"role":"assistant","content":"Good evening to you."},{"role":"user","content":"Say goodbye in one word."}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["Goodbye."]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-bb5c57dae63189a9","object":"chat.completion","created":1798197259,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"Goodbye.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":77,"total_tokens":81,"completion_tokens":4,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Greet me.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>Ahoy there, my friend!<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Greet me again.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>Good evening to you.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Say goodbye in one word.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
version: 1
