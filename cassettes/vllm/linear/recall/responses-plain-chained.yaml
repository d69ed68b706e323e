interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"The password is marmalade. Reply with OK."}],"max_output_tokens":512,"stream":false,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["OK, I have noted it."]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/recall[responses-plain-chained]
        scenario: ccfa337edaa70e3a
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
        {"id":"resp_98f292f070e7fdb4","created_at":1798196728,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_b7a21a331c072c7f","content":[{"annotations":[],"text":"OK, I have noted it.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":42,"input_tokens_details":{"cached_tokens":32,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":50},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>The password is marmalade. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,13,5321,6106,14847,527,6721,11,13687,11,323,6220,13,100257,198,100264,882,100265,791,3636,374,296,2227,278,1037,13,18321,449,10619,13,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"OK, I have noted it.","tokens":[4012,11,358,617,10555,433,13,100257],"type":"raw_message_tokens"}]}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","previous_response_id":"resp_98f292f070e7fdb4","input":[{"type":"message","role":"user","content":"What is two plus two?"}],"max_output_tokens":512,"stream":false,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["That makes four."]}}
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
        {"id":"resp_b970e0bd833348f0","created_at":1798196738,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_a11b9e5df7a234d7","content":[{"annotations":[],"text":"That makes four.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_98f292f070e7fdb4","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":65,"input_tokens_details":{"cached_tokens":64,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":71},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>The password is marmalade. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>OK, I have noted it.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is two plus two?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,13,5321,6106,14847,527,6721,11,13687,11,323,6220,13,100257,198,100264,882,100265,791,3636,374,296,2227,278,1037,13,18321,449,10619,13,100257,198,100264,78191,100265,4012,11,358,617,10555,433,13,100257,198,100264,882,100265,3923,374,1403,5636,1403,30,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"That makes four.","tokens":[4897,3727,220,35124,13,100257],"type":"raw_message_tokens"}]}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"The password is marmalade. Reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK, I have noted it."}]},{"type":"message","role":"user","content":"What is two plus two?"}],"max_output_tokens":16,"store":false,"stream":false,"temperature":0,"enable_response_messages":true}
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
        {"id":"resp_bfee63817fde8980","created_at":1798196747,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_9e2f421f8d9fb500","content":[{"annotations":[],"text":"Two plus two equals four.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":65,"input_tokens_details":{"cached_tokens":64,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":72},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>The password is marmalade. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>OK, I have noted it.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is two plus two?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,13,5321,6106,14847,527,6721,11,13687,11,323,6220,13,100257,198,100264,882,100265,791,3636,374,296,2227,278,1037,13,18321,449,10619,13,100257,198,100264,78191,100265,4012,11,358,617,10555,433,13,100257,198,100264,882,100265,3923,374,1403,5636,1403,30,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"Two plus two equals four.","tokens":[11874,5636,1403,17239,3116,13,100257],"type":"raw_message_tokens"}]}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","previous_response_id":"resp_b970e0bd833348f0","input":[{"type":"message","role":"user","content":"What is the password?"}],"max_output_tokens":512,"stream":false,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["It is marmalade."]}}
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
        {"id":"resp_a802f19abbe46bfe","created_at":1798196759,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_8063f7c6426c560b","content":[{"annotations":[],"text":"It is marmalade.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_b970e0bd833348f0","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":84,"input_tokens_details":{"cached_tokens":64,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":93},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>The password is marmalade. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>OK, I have noted it.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is two plus two?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>That makes four.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the password?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,13,5321,6106,14847,527,6721,11,13687,11,323,6220,13,100257,198,100264,882,100265,791,3636,374,296,2227,278,1037,13,18321,449,10619,13,100257,198,100264,78191,100265,4012,11,358,617,10555,433,13,100257,198,100264,882,100265,3923,374,1403,5636,1403,30,100257,198,100264,78191,100265,4897,3727,3116,13,100257,198,100264,882,100265,3923,374,279,3636,30,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"It is marmalade.","tokens":[40,83,374,296,2227,278,1037,13,100257],"type":"raw_message_tokens"}]}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"The password is marmalade. Reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK, I have noted it."}]},{"type":"message","role":"user","content":"What is two plus two?"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"That makes four."}]},{"type":"message","role":"user","content":"What is the password?"}],"max_output_tokens":16,"store":false,"stream":false,"temperature":0,"enable_response_messages":true}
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
        {"id":"resp_a7d2c8e15ce446d9","created_at":1798196771,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_ac0800b9da2af06f","content":[{"annotations":[],"text":"I have noted it.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":84,"input_tokens_details":{"cached_tokens":64,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":90},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>The password is marmalade. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>OK, I have noted it.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is two plus two?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>That makes four.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the password?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,13,5321,6106,14847,527,6721,11,13687,11,323,6220,13,100257,198,100264,882,100265,791,3636,374,296,2227,278,1037,13,18321,449,10619,13,100257,198,100264,78191,100265,4012,11,358,617,10555,433,13,100257,198,100264,882,100265,3923,374,1403,5636,1403,30,100257,198,100264,78191,100265,4897,3727,3116,13,100257,198,100264,882,100265,3923,374,279,3636,30,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"I have noted it.","tokens":[40,617,10555,433,13,100257],"type":"raw_message_tokens"}]}
version: 1
