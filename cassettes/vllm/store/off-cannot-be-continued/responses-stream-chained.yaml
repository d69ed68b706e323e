interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"The password is marmalade. Reply with OK."}],"max_output_tokens":512,"store":false,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["OK, I have noted it."]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: store/off-cannot-be-continued[responses-stream-chained]
        scenario: 4d211fb972489196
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
        event: response.created
        data: {"response":{"id":"resp_a1ee4f6319825036","created_at":1798197326,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_a1ee4f6319825036","created_at":1798197326,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_b86f6d5555e43bcf","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_b86f6d5555e43bcf","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"OK","item_id":"msg_b86f6d5555e43bcf","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_b86f6d5555e43bcf","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" I","item_id":"msg_b86f6d5555e43bcf","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" have","item_id":"msg_b86f6d5555e43bcf","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" noted","item_id":"msg_b86f6d5555e43bcf","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" it","item_id":"msg_b86f6d5555e43bcf","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_b86f6d5555e43bcf","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_b86f6d5555e43bcf","logprobs":[],"output_index":0,"sequence_number":11,"text":"OK, I have noted it.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_b86f6d5555e43bcf","output_index":0,"part":{"annotations":[],"text":"OK, I have noted it.","type":"output_text","logprobs":null},"sequence_number":12,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_b86f6d5555e43bcf","content":[{"annotations":[],"text":"OK, I have noted it.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":0,"sequence_number":13,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_a1ee4f6319825036","created_at":1798197326,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_b86f6d5555e43bcf","content":[{"annotations":[],"text":"OK, I have noted it.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"none","tools":[],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":42,"input_tokens_details":{"cached_tokens":32,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":8,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":50},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant. Please ensure responses are professional, accurate, and safe.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>The password is marmalade. Reply with OK.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,13,5321,6106,14847,527,6721,11,13687,11,323,6220,13,100257,198,100264,882,100265,791,3636,374,296,2227,278,1037,13,18321,449,10619,13,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"OK, I have noted it.","tokens":[4012,11,358,617,10555,433,13,100257],"type":"raw_message_tokens"}]},"sequence_number":14,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","previous_response_id":"resp_a1ee4f6319825036","input":[{"type":"message","role":"user","content":"What is the password?"}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["OK."]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 404
      message: Not Found
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"error":{"message":"Response with id 'resp_a1ee4f6319825036' not found.","type":"invalid_request_error","param":"response_id","code":404}}
version: 1
