interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Write the numbers from one to fifty in words."}],"max_output_tokens":16,"stream":false,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["One, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty."]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: faults/limit-in-text[responses-plain-resent]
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
        {"id":"resp_9c951fc4671d648c","created_at":1798196553,"incomplete_details":{"reason":"max_output_tokens"},"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_986f3a51d215594c","content":[{"annotations":[],"text":"One, two, three, four, five, six, seven, eight,","type":"output_text","logprobs":null}],"role":"assistant","status":"incomplete","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"incomplete","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":40,"input_tokens_details":{"cached_tokens":32,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":56},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Write the numbers from one to fifty in words.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,13,5321,6106,14847,527,6721,11,13687,11,323,6220,13,100257,198,100264,882,100265,8144,279,5219,505,832,311,33517,304,4339,13,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"One, two, three, four, five, six, seven, eight,","tokens":[4054,11,1403,11,2380,11,3116,11,4330,11,4848,11,8254,11,8223,11],"type":"raw_message_tokens"}]}
version: 1
