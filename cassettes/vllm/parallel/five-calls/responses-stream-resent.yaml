interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Lima\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Cairo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Perth\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Quito\"}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/five-calls[responses-stream-resent]
        scenario: d02a4fd8dcbb3d98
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
        data: {"response":{"id":"resp_8f37df0c698e7768","created_at":1798196938,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_8f37df0c698e7768","created_at":1798196938,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"chatcmpl-tool-8ba2a858c6c4f6f0","name":"get_weather","type":"function_call","id":"fc_b3df30c3d26bf55a","async":null,"caller":null,"namespace":null,"status":"in_progress"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\": \"Oslo\"}","item_id":"fc_b3df30c3d26bf55a","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"city\": \"Oslo\"}","item_id":"fc_b3df30c3d26bf55a","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done","name":"get_weather"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\": \"Oslo\"}","call_id":"chatcmpl-tool-8ba2a858c6c4f6f0","name":"get_weather","type":"function_call","id":"fc_b3df30c3d26bf55a","async":null,"caller":null,"namespace":null,"status":"completed"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"id":"msg_b7b9518cb264ab7a","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":1,"sequence_number":6,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_b7b9518cb264ab7a","output_index":1,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":7,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\n","item_id":"msg_b7b9518cb264ab7a","logprobs":[],"output_index":1,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_b7b9518cb264ab7a","logprobs":[],"output_index":1,"sequence_number":9,"text":"\n","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_b7b9518cb264ab7a","output_index":1,"part":{"annotations":[],"text":"\n","type":"output_text","logprobs":null},"sequence_number":10,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_b7b9518cb264ab7a","content":[{"annotations":[],"text":"\n","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":1,"sequence_number":11,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"chatcmpl-tool-ad8d6e71042e17b9","name":"get_weather","type":"function_call","id":"fc_9291b81cfdeea4b1","async":null,"caller":null,"namespace":null,"status":"in_progress"},"output_index":2,"sequence_number":12,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\": \"Lima\"}","item_id":"fc_9291b81cfdeea4b1","output_index":2,"sequence_number":13,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"city\": \"Lima\"}","item_id":"fc_9291b81cfdeea4b1","output_index":2,"sequence_number":14,"type":"response.function_call_arguments.done","name":"get_weather"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\": \"Lima\"}","call_id":"chatcmpl-tool-ad8d6e71042e17b9","name":"get_weather","type":"function_call","id":"fc_9291b81cfdeea4b1","async":null,"caller":null,"namespace":null,"status":"completed"},"output_index":2,"sequence_number":15,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"id":"msg_963392d5c39c1102","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":3,"sequence_number":16,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_963392d5c39c1102","output_index":3,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":17,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\n","item_id":"msg_963392d5c39c1102","logprobs":[],"output_index":3,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_963392d5c39c1102","logprobs":[],"output_index":3,"sequence_number":19,"text":"\n","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_963392d5c39c1102","output_index":3,"part":{"annotations":[],"text":"\n","type":"output_text","logprobs":null},"sequence_number":20,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_963392d5c39c1102","content":[{"annotations":[],"text":"\n","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":3,"sequence_number":21,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"chatcmpl-tool-8161305f113b8673","name":"get_weather","type":"function_call","id":"fc_95c7ab7838f20c7f","async":null,"caller":null,"namespace":null,"status":"in_progress"},"output_index":4,"sequence_number":22,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\": \"Cairo\"}","item_id":"fc_95c7ab7838f20c7f","output_index":4,"sequence_number":23,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"city\": \"Cairo\"}","item_id":"fc_95c7ab7838f20c7f","output_index":4,"sequence_number":24,"type":"response.function_call_arguments.done","name":"get_weather"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\": \"Cairo\"}","call_id":"chatcmpl-tool-8161305f113b8673","name":"get_weather","type":"function_call","id":"fc_95c7ab7838f20c7f","async":null,"caller":null,"namespace":null,"status":"completed"},"output_index":4,"sequence_number":25,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"id":"msg_a1ff7879c6a3f180","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":5,"sequence_number":26,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_a1ff7879c6a3f180","output_index":5,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":27,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\n","item_id":"msg_a1ff7879c6a3f180","logprobs":[],"output_index":5,"sequence_number":28,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_a1ff7879c6a3f180","logprobs":[],"output_index":5,"sequence_number":29,"text":"\n","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_a1ff7879c6a3f180","output_index":5,"part":{"annotations":[],"text":"\n","type":"output_text","logprobs":null},"sequence_number":30,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_a1ff7879c6a3f180","content":[{"annotations":[],"text":"\n","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":5,"sequence_number":31,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"chatcmpl-tool-84ae5322feffcbf5","name":"get_weather","type":"function_call","id":"fc_8bee7f75c49320ba","async":null,"caller":null,"namespace":null,"status":"in_progress"},"output_index":6,"sequence_number":32,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\": \"Perth\"}","item_id":"fc_8bee7f75c49320ba","output_index":6,"sequence_number":33,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"city\": \"Perth\"}","item_id":"fc_8bee7f75c49320ba","output_index":6,"sequence_number":34,"type":"response.function_call_arguments.done","name":"get_weather"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\": \"Perth\"}","call_id":"chatcmpl-tool-84ae5322feffcbf5","name":"get_weather","type":"function_call","id":"fc_8bee7f75c49320ba","async":null,"caller":null,"namespace":null,"status":"completed"},"output_index":6,"sequence_number":35,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"id":"msg_80cba566c51eb79f","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":7,"sequence_number":36,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_80cba566c51eb79f","output_index":7,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":37,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\n","item_id":"msg_80cba566c51eb79f","logprobs":[],"output_index":7,"sequence_number":38,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_80cba566c51eb79f","logprobs":[],"output_index":7,"sequence_number":39,"text":"\n","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_80cba566c51eb79f","output_index":7,"part":{"annotations":[],"text":"\n","type":"output_text","logprobs":null},"sequence_number":40,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_80cba566c51eb79f","content":[{"annotations":[],"text":"\n","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":7,"sequence_number":41,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"chatcmpl-tool-b2e0bfbbd6b88ed3","name":"get_weather","type":"function_call","id":"fc_8f0a05219b4afdc0","async":null,"caller":null,"namespace":null,"status":"in_progress"},"output_index":8,"sequence_number":42,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\": \"Quito\"}","item_id":"fc_8f0a05219b4afdc0","output_index":8,"sequence_number":43,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"city\": \"Quito\"}","item_id":"fc_8f0a05219b4afdc0","output_index":8,"sequence_number":44,"type":"response.function_call_arguments.done","name":"get_weather"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\": \"Quito\"}","call_id":"chatcmpl-tool-b2e0bfbbd6b88ed3","name":"get_weather","type":"function_call","id":"fc_8f0a05219b4afdc0","async":null,"caller":null,"namespace":null,"status":"completed"},"output_index":8,"sequence_number":45,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_8f37df0c698e7768","created_at":1798196938,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"arguments":"{\"city\": \"Oslo\"}","call_id":"chatcmpl-tool-8ba2a858c6c4f6f0","name":"get_weather","type":"function_call","id":"fc_b3df30c3d26bf55a","async":null,"caller":null,"namespace":null,"status":"completed"},{"id":"msg_b7b9518cb264ab7a","content":[{"annotations":[],"text":"\n","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"Lima\"}","call_id":"chatcmpl-tool-ad8d6e71042e17b9","name":"get_weather","type":"function_call","id":"fc_9291b81cfdeea4b1","async":null,"caller":null,"namespace":null,"status":"completed"},{"id":"msg_963392d5c39c1102","content":[{"annotations":[],"text":"\n","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"Cairo\"}","call_id":"chatcmpl-tool-8161305f113b8673","name":"get_weather","type":"function_call","id":"fc_95c7ab7838f20c7f","async":null,"caller":null,"namespace":null,"status":"completed"},{"id":"msg_a1ff7879c6a3f180","content":[{"annotations":[],"text":"\n","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"Perth\"}","call_id":"chatcmpl-tool-84ae5322feffcbf5","name":"get_weather","type":"function_call","id":"fc_8bee7f75c49320ba","async":null,"caller":null,"namespace":null,"status":"completed"},{"id":"msg_80cba566c51eb79f","content":[{"annotations":[],"text":"\n","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"Quito\"}","call_id":"chatcmpl-tool-b2e0bfbbd6b88ed3","name":"get_weather","type":"function_call","id":"fc_8f0a05219b4afdc0","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":200,"input_tokens_details":{"cached_tokens":160,"cache_write_tokens":32,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":105,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":305},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,70464,498,330,4789,794,330,1991,279,9282,304,264,3363,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,9103,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,9103,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,1991,279,9282,304,58958,11,63053,11,53650,11,50544,323,1229,26653,11,682,520,3131,13,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Lima\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Cairo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Perth\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Quito\"}}\n</tool_call>","tokens":[100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,29967,385,96742,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,43,7675,96742,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,34,26630,96742,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,3976,339,96742,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,48,26653,96742,100271,100257],"type":"raw_message_tokens"}]},"sequence_number":46,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."},{"type":"function_call","call_id":"chatcmpl-tool-8ba2a858c6c4f6f0","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call","call_id":"chatcmpl-tool-ad8d6e71042e17b9","name":"get_weather","arguments":"{\"city\": \"Lima\"}"},{"type":"function_call","call_id":"chatcmpl-tool-8161305f113b8673","name":"get_weather","arguments":"{\"city\": \"Cairo\"}"},{"type":"function_call","call_id":"chatcmpl-tool-84ae5322feffcbf5","name":"get_weather","arguments":"{\"city\": \"Perth\"}"},{"type":"function_call","call_id":"chatcmpl-tool-b2e0bfbbd6b88ed3","name":"get_weather","arguments":"{\"city\": \"Quito\"}"},{"type":"function_call_output","call_id":"chatcmpl-tool-8ba2a858c6c4f6f0","output":"snowy"},{"type":"function_call_output","call_id":"chatcmpl-tool-ad8d6e71042e17b9","output":"foggy"},{"type":"function_call_output","call_id":"chatcmpl-tool-8161305f113b8673","output":"dusty"},{"type":"function_call_output","call_id":"chatcmpl-tool-84ae5322feffcbf5","output":"windy"},{"type":"function_call_output","call_id":"chatcmpl-tool-b2e0bfbbd6b88ed3","output":"rainy"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["It varies."]}}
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
        event: response.created
        data: {"response":{"id":"resp_8e673807bde3ae9c","created_at":1798197116,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_8e673807bde3ae9c","created_at":1798197116,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_89cb06568c38512f","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_89cb06568c38512f","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"I","item_id":"msg_89cb06568c38512f","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"t","item_id":"msg_89cb06568c38512f","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" varies","item_id":"msg_89cb06568c38512f","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_89cb06568c38512f","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_89cb06568c38512f","logprobs":[],"output_index":0,"sequence_number":8,"text":"It varies.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_89cb06568c38512f","output_index":0,"part":{"annotations":[],"text":"It varies.","type":"output_text","logprobs":null},"sequence_number":9,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_89cb06568c38512f","content":[{"annotations":[],"text":"It varies.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":0,"sequence_number":10,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_8e673807bde3ae9c","created_at":1798197116,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_89cb06568c38512f","content":[{"annotations":[],"text":"It varies.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":350,"input_tokens_details":{"cached_tokens":288,"cache_write_tokens":32,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":5,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":355},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Lima\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Cairo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Perth\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Quito\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nsnowy\n</tool_response>\n<tool_response>\nfoggy\n</tool_response>\n<tool_response>\ndusty\n</tool_response>\n<tool_response>\nwindy\n</tool_response>\n<tool_response>\nrainy\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,70464,498,330,4789,794,330,1991,279,9282,304,264,3363,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,9103,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,9103,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,1991,279,9282,304,58958,11,63053,11,53650,11,50544,323,1229,26653,11,682,520,3131,13,100257,198,100264,78191,100265,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,29967,385,96742,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,43,7675,96742,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,34,26630,96742,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,3976,339,96742,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,2232,6491,96742,100271,100257,198,100264,882,100265,198,100272,198,75578,88,198,100273,198,100272,198,69,540,4680,198,100273,198,100272,198,67,47425,198,100273,198,100272,198,19703,88,198,100273,198,100272,198,30193,88,198,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"It varies.","tokens":[40,83,35327,13,100257],"type":"raw_message_tokens"}]},"sequence_number":11,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."},{"type":"function_call","call_id":"chatcmpl-tool-8ba2a858c6c4f6f0","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call","call_id":"chatcmpl-tool-ad8d6e71042e17b9","name":"get_weather","arguments":"{\"city\": \"Lima\"}"},{"type":"function_call","call_id":"chatcmpl-tool-8161305f113b8673","name":"get_weather","arguments":"{\"city\": \"Cairo\"}"},{"type":"function_call","call_id":"chatcmpl-tool-84ae5322feffcbf5","name":"get_weather","arguments":"{\"city\": \"Perth\"}"},{"type":"function_call","call_id":"chatcmpl-tool-b2e0bfbbd6b88ed3","name":"get_weather","arguments":"{\"city\": \"Quito\"}"},{"type":"function_call_output","call_id":"chatcmpl-tool-b2e0bfbbd6b88ed3","output":"stormy"},{"type":"function_call_output","call_id":"chatcmpl-tool-84ae5322feffcbf5","output":"humid"},{"type":"function_call_output","call_id":"chatcmpl-tool-8161305f113b8673","output":"sunny"},{"type":"function_call_output","call_id":"chatcmpl-tool-ad8d6e71042e17b9","output":"cloudy"},{"type":"function_call_output","call_id":"chatcmpl-tool-8ba2a858c6c4f6f0","output":"frosty"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["It differs."]}}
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
        event: response.created
        data: {"response":{"id":"resp_93940df6cf20c5d8","created_at":1798197130,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_93940df6cf20c5d8","created_at":1798197130,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_8009248bb89ffad2","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_8009248bb89ffad2","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"I","item_id":"msg_8009248bb89ffad2","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"t","item_id":"msg_8009248bb89ffad2","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" d","item_id":"msg_8009248bb89ffad2","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"iff","item_id":"msg_8009248bb89ffad2","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"ers","item_id":"msg_8009248bb89ffad2","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_8009248bb89ffad2","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_8009248bb89ffad2","logprobs":[],"output_index":0,"sequence_number":10,"text":"It differs.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_8009248bb89ffad2","output_index":0,"part":{"annotations":[],"text":"It differs.","type":"output_text","logprobs":null},"sequence_number":11,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_8009248bb89ffad2","content":[{"annotations":[],"text":"It differs.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":0,"sequence_number":12,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_93940df6cf20c5d8","created_at":1798197130,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_8009248bb89ffad2","content":[{"annotations":[],"text":"It differs.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":350,"input_tokens_details":{"cached_tokens":288,"cache_write_tokens":32,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":7,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":357},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Lima\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Cairo\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Perth\"}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Quito\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nstormy\n</tool_response>\n<tool_response>\nhumid\n</tool_response>\n<tool_response>\nsunny\n</tool_response>\n<tool_response>\ncloudy\n</tool_response>\n<tool_response>\nfrosty\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,70464,498,330,4789,794,330,1991,279,9282,304,264,3363,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,9103,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,9103,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,1991,279,9282,304,58958,11,63053,11,53650,11,50544,323,1229,26653,11,682,520,3131,13,100257,198,100264,78191,100265,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,29967,385,96742,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,43,7675,96742,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,34,26630,96742,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,3976,339,96742,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,2232,6491,96742,100271,100257,198,100264,882,100265,198,100272,198,27511,88,198,100273,198,100272,198,28400,307,198,100273,198,100272,198,82,28397,198,100273,198,100272,198,12641,88,198,100273,198,100272,198,69,42602,88,198,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"It differs.","tokens":[40,83,294,3168,388,13,100257],"type":"raw_message_tokens"}]},"sequence_number":13,"type":"response.completed"}

version: 1
