interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/two-calls[responses-stream-chained]
        scenario: 1660b19fc6f66149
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
        data: {"response":{"id":"resp_9e1bc1df5e0c5b60","created_at":1798197009,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_9e1bc1df5e0c5b60","created_at":1798197009,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"chatcmpl-tool-a753bc284d332f4f","name":"get_status","type":"function_call","id":"fc_8ab920a75d5c09bd","async":null,"caller":null,"namespace":null,"status":"in_progress"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"job\": 382}","item_id":"fc_8ab920a75d5c09bd","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"job\": 382}","item_id":"fc_8ab920a75d5c09bd","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done","name":"get_status"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"job\": 382}","call_id":"chatcmpl-tool-a753bc284d332f4f","name":"get_status","type":"function_call","id":"fc_8ab920a75d5c09bd","async":null,"caller":null,"namespace":null,"status":"completed"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"id":"msg_a137499e15b49f88","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":1,"sequence_number":6,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_a137499e15b49f88","output_index":1,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":7,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"\n","item_id":"msg_a137499e15b49f88","logprobs":[],"output_index":1,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_a137499e15b49f88","logprobs":[],"output_index":1,"sequence_number":9,"text":"\n","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_a137499e15b49f88","output_index":1,"part":{"annotations":[],"text":"\n","type":"output_text","logprobs":null},"sequence_number":10,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_a137499e15b49f88","content":[{"annotations":[],"text":"\n","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":1,"sequence_number":11,"type":"response.output_item.done"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"chatcmpl-tool-9105fedba1459810","name":"get_weather","type":"function_call","id":"fc_8facb6739cda73c2","async":null,"caller":null,"namespace":null,"status":"in_progress"},"output_index":2,"sequence_number":12,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"city\": \"Oslo\"}","item_id":"fc_8facb6739cda73c2","output_index":2,"sequence_number":13,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"city\": \"Oslo\"}","item_id":"fc_8facb6739cda73c2","output_index":2,"sequence_number":14,"type":"response.function_call_arguments.done","name":"get_weather"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"city\": \"Oslo\"}","call_id":"chatcmpl-tool-9105fedba1459810","name":"get_weather","type":"function_call","id":"fc_8facb6739cda73c2","async":null,"caller":null,"namespace":null,"status":"completed"},"output_index":2,"sequence_number":15,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_9e1bc1df5e0c5b60","created_at":1798197009,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"arguments":"{\"job\": 382}","call_id":"chatcmpl-tool-a753bc284d332f4f","name":"get_status","type":"function_call","id":"fc_8ab920a75d5c09bd","async":null,"caller":null,"namespace":null,"status":"completed"},{"id":"msg_a137499e15b49f88","content":[{"annotations":[],"text":"\n","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},{"arguments":"{\"city\": \"Oslo\"}","call_id":"chatcmpl-tool-9105fedba1459810","name":"get_weather","type":"function_call","id":"fc_8facb6739cda73c2","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":256,"input_tokens_details":{"cached_tokens":224,"cache_write_tokens":32,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":41,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":297},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382 and the weather in Oslo, both at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,4878,498,330,4789,794,330,1991,279,1510,1614,315,264,2683,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,8975,794,5324,1337,794,330,11924,9388,2186,330,6413,794,4482,8975,1365,3500,534,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,70464,498,330,4789,794,330,1991,279,9282,304,264,3363,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,9103,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,9103,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,1991,279,2704,315,2683,220,18781,323,279,9282,304,58958,11,2225,520,3131,13,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"<tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>","tokens":[100270,198,5018,609,794,330,456,4878,498,330,16774,794,5324,8975,794,220,18781,11498,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,29967,385,96742,100271,100257],"type":"raw_message_tokens"}]},"sequence_number":16,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","previous_response_id":"resp_9e1bc1df5e0c5b60","input":[{"type":"function_call_output","call_id":"chatcmpl-tool-a753bc284d332f4f","output":"the job has failed"},{"type":"function_call_output","call_id":"chatcmpl-tool-9105fedba1459810","output":"heavy snow all day"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["It failed, and it snows."]}}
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
        data: {"response":{"id":"resp_9ededa863a8c4a6a","created_at":1798197086,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_9e1bc1df5e0c5b60","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_9ededa863a8c4a6a","created_at":1798197086,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_9e1bc1df5e0c5b60","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_94d7f0e25abf5309","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_94d7f0e25abf5309","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"I","item_id":"msg_94d7f0e25abf5309","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"t","item_id":"msg_94d7f0e25abf5309","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" failed","item_id":"msg_94d7f0e25abf5309","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_94d7f0e25abf5309","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" a","item_id":"msg_94d7f0e25abf5309","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"n","item_id":"msg_94d7f0e25abf5309","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"d","item_id":"msg_94d7f0e25abf5309","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" it","item_id":"msg_94d7f0e25abf5309","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" snow","item_id":"msg_94d7f0e25abf5309","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"s","item_id":"msg_94d7f0e25abf5309","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_94d7f0e25abf5309","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_94d7f0e25abf5309","logprobs":[],"output_index":0,"sequence_number":15,"text":"It failed, and it snows.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_94d7f0e25abf5309","output_index":0,"part":{"annotations":[],"text":"It failed, and it snows.","type":"output_text","logprobs":null},"sequence_number":16,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_94d7f0e25abf5309","content":[{"annotations":[],"text":"It failed, and it snows.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":0,"sequence_number":17,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_9ededa863a8c4a6a","created_at":1798197086,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_94d7f0e25abf5309","content":[{"annotations":[],"text":"It failed, and it snows.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_9e1bc1df5e0c5b60","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":285,"input_tokens_details":{"cached_tokens":256,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":12,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":297},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382 and the weather in Oslo, both at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>\n<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe job has failed\n</tool_response>\n<tool_response>\nheavy snow all day\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,4878,498,330,4789,794,330,1991,279,1510,1614,315,264,2683,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,8975,794,5324,1337,794,330,11924,9388,2186,330,6413,794,4482,8975,1365,3500,534,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,70464,498,330,4789,794,330,1991,279,9282,304,264,3363,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,9103,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,9103,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,1991,279,2704,315,2683,220,18781,323,279,9282,304,58958,11,2225,520,3131,13,100257,198,100264,78191,100265,198,100257,198,100264,882,100265,198,100272,198,1820,2683,706,4745,198,100273,198,100272,198,89945,12056,682,1938,198,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"It failed, and it snows.","tokens":[40,83,4745,11,264,77,67,433,12056,82,13,100257],"type":"raw_message_tokens"}]},"sequence_number":18,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"type":"function_call","call_id":"chatcmpl-tool-a753bc284d332f4f","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call","call_id":"chatcmpl-tool-9105fedba1459810","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"chatcmpl-tool-a753bc284d332f4f","output":"the job has failed"},{"type":"function_call_output","call_id":"chatcmpl-tool-9105fedba1459810","output":"heavy snow all day"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":16,"store":false,"stream":true,"temperature":0,"enable_response_messages":true}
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
        data: {"response":{"id":"resp_b60ed2438dcd5bda","created_at":1798197119,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_b60ed2438dcd5bda","created_at":1798197119,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_b8bb1efbb464927c","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_b8bb1efbb464927c","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"I","item_id":"msg_b8bb1efbb464927c","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"'m","item_id":"msg_b8bb1efbb464927c","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" sorry","item_id":"msg_b8bb1efbb464927c","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_b8bb1efbb464927c","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" but","item_id":"msg_b8bb1efbb464927c","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_b8bb1efbb464927c","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" job","item_id":"msg_b8bb1efbb464927c","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" status","item_id":"msg_b8bb1efbb464927c","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_b8bb1efbb464927c","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" unavailable","item_id":"msg_b8bb1efbb464927c","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_b8bb1efbb464927c","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_b8bb1efbb464927c","logprobs":[],"output_index":0,"sequence_number":15,"text":"I'm sorry, but the job status is unavailable.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_b8bb1efbb464927c","output_index":0,"part":{"annotations":[],"text":"I'm sorry, but the job status is unavailable.","type":"output_text","logprobs":null},"sequence_number":16,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_b8bb1efbb464927c","content":[{"annotations":[],"text":"I'm sorry, but the job status is unavailable.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":0,"sequence_number":17,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_b60ed2438dcd5bda","created_at":1798197119,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_b8bb1efbb464927c","content":[{"annotations":[],"text":"I'm sorry, but the job status is unavailable.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":324,"input_tokens_details":{"cached_tokens":320,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":12,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":336},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382 and the weather in Oslo, both at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe job has failed\n</tool_response>\n<tool_response>\nheavy snow all day\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,4878,498,330,4789,794,330,1991,279,1510,1614,315,264,2683,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,8975,794,5324,1337,794,330,11924,9388,2186,330,6413,794,4482,8975,1365,3500,534,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,70464,498,330,4789,794,330,1991,279,9282,304,264,3363,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,9103,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,9103,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,1991,279,2704,315,2683,220,18781,323,279,9282,304,58958,11,2225,520,3131,13,100257,198,100264,78191,100265,100270,198,5018,609,794,330,456,4878,498,330,16774,794,5324,8975,794,220,18781,11498,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,29967,385,96742,100271,100257,198,100264,882,100265,198,100272,198,1820,2683,706,4745,198,100273,198,100272,198,89945,12056,682,1938,198,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"I'm sorry, but the job status is unavailable.","tokens":[40,2846,14931,11,719,279,2683,2704,374,36087,13,100257],"type":"raw_message_tokens"}]},"sequence_number":18,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","previous_response_id":"resp_9e1bc1df5e0c5b60","input":[{"type":"function_call_output","call_id":"chatcmpl-tool-9105fedba1459810","output":"sunshine since noon"},{"type":"function_call_output","call_id":"chatcmpl-tool-a753bc284d332f4f","output":"the job is running"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["It runs, and it is sunny."]}}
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
        data: {"response":{"id":"resp_a32209933b3a8421","created_at":1798197149,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_9e1bc1df5e0c5b60","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_a32209933b3a8421","created_at":1798197149,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_9e1bc1df5e0c5b60","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_81f177c00bff6034","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_81f177c00bff6034","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"I","item_id":"msg_81f177c00bff6034","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"t","item_id":"msg_81f177c00bff6034","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" runs","item_id":"msg_81f177c00bff6034","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_81f177c00bff6034","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" and","item_id":"msg_81f177c00bff6034","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" it","item_id":"msg_81f177c00bff6034","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_81f177c00bff6034","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" sunny","item_id":"msg_81f177c00bff6034","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_81f177c00bff6034","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_81f177c00bff6034","logprobs":[],"output_index":0,"sequence_number":13,"text":"It runs, and it is sunny.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_81f177c00bff6034","output_index":0,"part":{"annotations":[],"text":"It runs, and it is sunny.","type":"output_text","logprobs":null},"sequence_number":14,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_81f177c00bff6034","content":[{"annotations":[],"text":"It runs, and it is sunny.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":0,"sequence_number":15,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_a32209933b3a8421","created_at":1798197149,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_81f177c00bff6034","content":[{"annotations":[],"text":"It runs, and it is sunny.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_9e1bc1df5e0c5b60","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":285,"input_tokens_details":{"cached_tokens":256,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":10,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":295},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382 and the weather in Oslo, both at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>\n<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nsunshine since noon\n</tool_response>\n<tool_response>\nthe job is running\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,4878,498,330,4789,794,330,1991,279,1510,1614,315,264,2683,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,8975,794,5324,1337,794,330,11924,9388,2186,330,6413,794,4482,8975,1365,3500,534,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,70464,498,330,4789,794,330,1991,279,9282,304,264,3363,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,9103,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,9103,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,1991,279,2704,315,2683,220,18781,323,279,9282,304,58958,11,2225,520,3131,13,100257,198,100264,78191,100265,198,100257,198,100264,882,100265,198,100272,198,40619,31338,2533,38245,198,100273,198,100272,198,1820,2683,374,4401,198,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"It runs, and it is sunny.","tokens":[40,83,8640,11,323,433,374,40798,13,100257],"type":"raw_message_tokens"}]},"sequence_number":16,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"type":"function_call","call_id":"chatcmpl-tool-a753bc284d332f4f","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call","call_id":"chatcmpl-tool-9105fedba1459810","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"chatcmpl-tool-9105fedba1459810","output":"sunshine since noon"},{"type":"function_call_output","call_id":"chatcmpl-tool-a753bc284d332f4f","output":"the job is running"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":16,"store":false,"stream":true,"temperature":0,"enable_response_messages":true}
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
        data: {"response":{"id":"resp_aa7b200a9b209bf4","created_at":1798197182,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_aa7b200a9b209bf4","created_at":1798197182,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_8b5b367b7a8e5889","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_8b5b367b7a8e5889","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"The","item_id":"msg_8b5b367b7a8e5889","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" job","item_id":"msg_8b5b367b7a8e5889","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_8b5b367b7a8e5889","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" running","item_id":"msg_8b5b367b7a8e5889","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_8b5b367b7a8e5889","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_8b5b367b7a8e5889","logprobs":[],"output_index":0,"sequence_number":9,"text":"The job is running.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_8b5b367b7a8e5889","output_index":0,"part":{"annotations":[],"text":"The job is running.","type":"output_text","logprobs":null},"sequence_number":10,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_8b5b367b7a8e5889","content":[{"annotations":[],"text":"The job is running.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":0,"sequence_number":11,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_aa7b200a9b209bf4","created_at":1798197182,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_8b5b367b7a8e5889","content":[{"annotations":[],"text":"The job is running.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"get_status","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the current state of a job.","output_schema":null},{"name":"get_weather","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the weather in a city.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":324,"input_tokens_details":{"cached_tokens":288,"cache_write_tokens":32,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":6,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":330},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"get_status\", \"description\": \"Get the current state of a job.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"job\": {\"type\": \"integer\"}}, \"required\": [\"job\"]}}}\n{\"type\": \"function\", \"function\": {\"name\": \"get_weather\", \"description\": \"Get the weather in a city.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"city\": {\"type\": \"string\"}}, \"required\": [\"city\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Get the status of job 382 and the weather in Oslo, both at once.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"get_status\", \"arguments\": {\"job\": 382}}\n</tool_call>\n<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nsunshine since noon\n</tool_response>\n<tool_response>\nthe job is running\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,4878,498,330,4789,794,330,1991,279,1510,1614,315,264,2683,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,8975,794,5324,1337,794,330,11924,9388,2186,330,6413,794,4482,8975,1365,3500,534,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,456,70464,498,330,4789,794,330,1991,279,9282,304,264,3363,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,9103,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,9103,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,1991,279,2704,315,2683,220,18781,323,279,9282,304,58958,11,2225,520,3131,13,100257,198,100264,78191,100265,100270,198,5018,609,794,330,456,4878,498,330,16774,794,5324,8975,794,220,18781,11498,100271,198,100270,198,5018,609,794,330,456,70464,498,330,16774,794,5324,9103,794,330,29967,385,96742,100271,100257,198,100264,882,100265,198,100272,198,40619,31338,2533,38245,198,100273,198,100272,198,1820,2683,374,4401,198,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"The job is running.","tokens":[791,2683,374,4401,13,100257],"type":"raw_message_tokens"}]},"sequence_number":12,"type":"response.completed"}

version: 1
