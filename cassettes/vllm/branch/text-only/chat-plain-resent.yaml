interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"My boat is green. Reply with OK."}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["OK, I have noted it."]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: branch/text-only[chat-plain-resent]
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
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-803ebd94aa8141bc","object":"chat.completion","created":1798196409,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"OK, I have noted it.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":39,"total_tokens":49,"completion_tokens":10,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>My boat is green. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"My boat is green. Reply with OK."},{"role":"assistant","content":"OK, I have noted it."},{"role":"user","content":"I have painted the boat purple. Reply with OK."}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["OK, so it is purple now."]}}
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
        {"id":"chatcmpl-ad904e84dc339903","object":"chat.completion","created":1798196462,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"OK, so it is purple now.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":67,"total_tokens":76,"completion_tokens":9,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>My boat is green. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>OK, I have noted it.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>I have painted the boat purple. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"My boat is green. Reply with OK."},{"role":"assistant","content":"OK, I have noted it."},{"role":"user","content":"What colour is my boat?"}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["It is green."]}}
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
        {"id":"chatcmpl-814affc60c67133a","object":"chat.completion","created":1798196487,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"It is green.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":62,"total_tokens":68,"completion_tokens":6,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>My boat is green. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>OK, I have noted it.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What colour is my boat?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
version: 1
