interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Write the numbers from one to fifty in words."}],"max_completion_tokens":16,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["One, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty."]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: faults/limit-in-text[chat-plain-resent]
        scenario: 83f69317d31f79ae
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
        {"id":"chatcmpl-82b37c09d14e99da","object":"chat.completion","created":1798196495,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"One, two, three, four, five, six, seven, eight,","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"length","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-0ca20996","usage":{"prompt_tokens":40,"total_tokens":56,"completion_tokens":16,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Write the numbers from one to fifty in words.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
version: 1
