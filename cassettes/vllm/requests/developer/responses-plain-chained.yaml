interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You keep every answer short.","input":[{"type":"message","role":"developer","content":"The name of the ship is Halcyon."},{"type":"message","role":"user","content":"Reply with OK."}],"max_output_tokens":512,"stream":false,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["OK, I am ready."]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/developer[responses-plain-chained]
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
        {"id":"resp_8f82882c921c8238","created_at":1798197275,"incomplete_details":null,"instructions":"You keep every answer short.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_bc404bfdd698a26d","content":[{"annotations":[],"text":"OK, I am ready.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":33,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":32,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":40},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You keep every answer short.\n\nThe name of the ship is Halcyon.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,2567,1475,4320,2875,382,791,836,315,279,8448,374,20442,11377,263,13,100257,198,100264,882,100265,21509,449,10619,13,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"OK, I am ready.","tokens":[4012,11,358,1097,5644,13,100257],"type":"raw_message_tokens"}]}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You keep every answer short.","previous_response_id":"resp_8f82882c921c8238","input":[{"type":"message","role":"user","content":"What is the ship called?"}],"max_output_tokens":512,"stream":false,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["It is the Halcyon."]}}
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
        {"id":"resp_84d81c31b3cf0560","created_at":1798197286,"incomplete_details":null,"instructions":"You keep every answer short.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_81336ab57e3ea1d3","content":[{"annotations":[],"text":"It is the Halcyon.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_8f82882c921c8238","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":55,"input_tokens_details":{"cached_tokens":32,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":9,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":64},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You keep every answer short.\n\nThe name of the ship is Halcyon.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>OK, I am ready.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the ship called?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,2567,1475,4320,2875,382,791,836,315,279,8448,374,20442,11377,263,13,100257,198,100264,882,100265,21509,449,10619,13,100257,198,100264,78191,100265,4012,11,358,1097,5644,13,100257,198,100264,882,100265,3923,374,279,8448,2663,30,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"It is the Halcyon.","tokens":[40,83,374,279,20442,11377,263,13,100257],"type":"raw_message_tokens"}]}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You keep every answer short.","input":[{"type":"message","role":"developer","content":"The name of the ship is Halcyon."},{"type":"message","role":"user","content":"Reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"OK, I am ready."}]},{"type":"message","role":"user","content":"What is the ship called?"}],"max_output_tokens":16,"store":false,"stream":false,"temperature":0,"enable_response_messages":true}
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
        {"id":"resp_942876df7fefe54a","created_at":1798197307,"incomplete_details":null,"instructions":"You keep every answer short.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_86e288b9df68ddd1","content":[{"annotations":[],"text":"The ship is Halcyon.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":55,"input_tokens_details":{"cached_tokens":32,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":63},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You keep every answer short.\n\nThe name of the ship is Halcyon.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>OK, I am ready.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the ship called?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,2567,1475,4320,2875,382,791,836,315,279,8448,374,20442,11377,263,13,100257,198,100264,882,100265,21509,449,10619,13,100257,198,100264,78191,100265,4012,11,358,1097,5644,13,100257,198,100264,882,100265,3923,374,279,8448,2663,30,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"The ship is Halcyon.","tokens":[791,8448,374,20442,11377,263,13,100257],"type":"raw_message_tokens"}]}
version: 1
