interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Reply with OK."}],"max_output_tokens":512,"stream":false,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["OK."]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: store/off-cannot-be-fetched[responses-plain-chained]
        scenario: 1583c05077979f13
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
            enable_response_messages: true
          prompt_path: [input_messages, 0, message]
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
        {"id":"resp_8eb33e27a5ab6862","created_at":1798197394,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_afcaf9425ee4719a","content":[{"annotations":[],"text":"OK.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":34,"input_tokens_details":{"cached_tokens":32,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":37},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,13,5321,6106,14847,527,6721,11,13687,11,323,6220,13,100257,198,100264,882,100265,21509,449,10619,13,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"OK.","tokens":[4012,13,100257],"type":"raw_message_tokens"}]}
- request:
    method: GET
    uri: http://127.0.0.1:8000/v1/responses/resp_8eb33e27a5ab6862
    headers: {}
    body: null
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
        {"id":"resp_8eb33e27a5ab6862","created_at":1798197394,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_afcaf9425ee4719a","content":[{"annotations":[],"text":"OK.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":34,"input_tokens_details":{"cached_tokens":32,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":37},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,13,5321,6106,14847,527,6721,11,13687,11,323,6220,13,100257,198,100264,882,100265,21509,449,10619,13,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"OK.","tokens":[4012,13,100257],"type":"raw_message_tokens"}]}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"The password is marmalade. Reply with OK."}],"max_output_tokens":512,"store":false,"stream":false,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["OK, I have noted it."]}}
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
        {"id":"resp_aa88ab16cb759c79","created_at":1798197402,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_a21d2d8f727eb233","content":[{"annotations":[],"text":"OK, I have noted it.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":42,"input_tokens_details":{"cached_tokens":32,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":50},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>The password is marmalade. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,13,5321,6106,14847,527,6721,11,13687,11,323,6220,13,100257,198,100264,882,100265,791,3636,374,296,2227,278,1037,13,18321,449,10619,13,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"OK, I have noted it.","tokens":[4012,11,358,617,10555,433,13,100257],"type":"raw_message_tokens"}]}
- request:
    method: GET
    uri: http://127.0.0.1:8000/v1/responses/resp_aa88ab16cb759c79
    headers: {}
    body: null
  response:
    turnproof:
      side: client
      notes:
        turn: 4
    status:
      code: 404
      message: Not Found
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"error":{"message":"Response with id 'resp_aa88ab16cb759c79' not found.","type":"invalid_request_error","param":"response_id","code":404}}
version: 1
