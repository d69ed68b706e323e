interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You keep every answer short."},{"role":"developer","content":"The name of the ship is Halcyon."},{"role":"user","content":"Reply with OK."}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["OK, I am ready."]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/developer[chat-plain-resent]
        scenario: c684ee733fdae48a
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
        {"id":"chatcmpl-92e0e463d645c5e0","object":"chat.completion","created":1798197332,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"OK, I am ready.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":33,"total_tokens":40,"completion_tokens":7,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You keep every answer short.\n\nThe name of the ship is Halcyon.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You keep every answer short."},{"role":"developer","content":"The name of the ship is Halcyon."},{"role":"user","content":"Reply with OK."},{"role":"assistant","content":"OK, I am ready."},{"role":"user","content":"What is the ship called?"}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It is the Halcyon."]}}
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
        {"id":"chatcmpl-adadd1d66246e367","object":"chat.completion","created":1798197344,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"It is the Halcyon.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":55,"total_tokens":64,"completion_tokens":9,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You keep every answer short.\n\nThe name of the ship is Halcyon.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>OK, I am ready.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the ship called?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
version: 1
