interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"record\", \"arguments\": {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}}\n</tool_call>"]}}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-31'
        turnproof: 0.2.0
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          repairs_history: false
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
          tools_need_no_reasoning: false
          socket_wants_model: false
          storage: 'on'
        case: arguments/types[responses-stream-resent]
        scenario: 12fc0982e99bdca6
        script:
          text: "title: Every type of value survives in a call's arguments, on the way out and back\ntags: [core]\ntransports:\
            \ [http, websocket]\ntools:\n  record:\n    description: Record values exactly as given.\n    parameters:\n  \
            \    type: object\n      properties:\n        count: {type: integer}\n        code: {type: string}\n        serial:\
            \ {type: integer}\n        ratio: {type: number}\n        done: {type: boolean}\n        owner: {type: [string,\
            \ \"null\"]}\n        extra: {type: object}\n        name: {type: string}\nturns:\n  - user: >-\n      Record\
            \ these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null,\n      extra\
            \ {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n    model:\n      - call: record\n        arguments:\n\
            \          count: 3\n          code: \"007\"\n          serial: 9007199254740991\n          ratio: 0.25\n    \
            \      done: false\n          owner: null\n          extra: {tags: [1, \"true\"], none: {}}\n          name: Zoë\
            \ 東京\n    expect: {exact: true}\n  - results: {record: the values are recorded}\n    model:\n      - say: Done.\n"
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
        data: {"response":{"id":"resp_be3c6cacaf13a623","created_at":1798716703,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"record","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Record values exactly as given.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_be3c6cacaf13a623","created_at":1798716703,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"record","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Record values exactly as given.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"chatcmpl-tool-97b46f30566d2dbd","name":"record","type":"function_call","id":"fc_9ec59046954b770e","async":null,"caller":null,"namespace":null,"status":"in_progress"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}","item_id":"fc_9ec59046954b770e","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}","item_id":"fc_9ec59046954b770e","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done","name":"record"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}","call_id":"chatcmpl-tool-97b46f30566d2dbd","name":"record","type":"function_call","id":"fc_9ec59046954b770e","async":null,"caller":null,"namespace":null,"status":"completed"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_be3c6cacaf13a623","created_at":1798716703,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}","call_id":"chatcmpl-tool-97b46f30566d2dbd","name":"record","type":"function_call","id":"fc_9ec59046954b770e","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"record","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Record values exactly as given.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":296,"input_tokens_details":{"cached_tokens":256,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":82,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":378},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"record\", \"description\": \"Record values exactly as given.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"count\": {\"type\": \"integer\"}, \"code\": {\"type\": \"string\"}, \"serial\": {\"type\": \"integer\"}, \"ratio\": {\"type\": \"number\"}, \"done\": {\"type\": \"boolean\"}, \"owner\": {\"type\": [\"string\", \"null\"]}, \"extra\": {\"type\": \"object\"}, \"name\": {\"type\": \"string\"}}}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,8716,498,330,4789,794,330,6607,2819,7041,439,2728,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,1868,794,5324,1337,794,330,11924,14682,330,1889,794,5324,1337,794,330,928,14682,330,10392,794,5324,1337,794,330,11924,14682,330,46458,794,5324,1337,794,330,4174,14682,330,10655,794,5324,1337,794,330,6245,14682,330,8281,794,5324,1337,794,4482,928,498,330,2994,1365,2186,330,15824,794,5324,1337,794,330,1735,14682,330,609,794,5324,1337,794,330,928,32075,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,6607,1521,2819,25,1797,220,18,11,2082,330,11194,498,6275,220,7467,24758,21910,21358,26513,16,11,11595,220,15,13,914,11,2884,905,11,6506,854,11,5066,5324,14412,794,510,16,11,330,1904,8073,330,6836,794,4792,2186,836,330,57,78,12456,61696,109,47653,3343,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"<tool_call>\n{\"name\": \"record\", \"arguments\": {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}}\n</tool_call>","tokens":[100270,198,5018,609,794,330,8716,498,330,16774,794,5324,1868,794,220,18,11,330,1889,794,330,11194,498,330,10392,794,220,7467,24758,21910,21358,26513,16,11,330,46458,794,220,15,13,914,11,330,10655,794,905,11,330,8281,794,854,11,330,15824,794,5324,14412,794,510,16,11,330,1904,8073,330,6836,794,4792,2186,330,609,794,330,57,78,12456,61696,109,47653,96742,100271,100257],"type":"raw_message_tokens"}]},"sequence_number":6,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."},{"type":"function_call","call_id":"chatcmpl-tool-97b46f30566d2dbd","name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}"},{"type":"function_call_output","call_id":"chatcmpl-tool-97b46f30566d2dbd","output":"the values are recorded"}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["Done."]}}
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
        data: {"response":{"id":"resp_9f61405e04f12bf2","created_at":1798716787,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"record","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Record values exactly as given.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_9f61405e04f12bf2","created_at":1798716787,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"record","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Record values exactly as given.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_aae0208c1e51d6a6","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_aae0208c1e51d6a6","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"Done","item_id":"msg_aae0208c1e51d6a6","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_aae0208c1e51d6a6","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_aae0208c1e51d6a6","logprobs":[],"output_index":0,"sequence_number":6,"text":"Done.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_aae0208c1e51d6a6","output_index":0,"part":{"annotations":[],"text":"Done.","type":"output_text","logprobs":null},"sequence_number":7,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_aae0208c1e51d6a6","content":[{"annotations":[],"text":"Done.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":0,"sequence_number":8,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_9f61405e04f12bf2","created_at":1798716787,"incomplete_details":null,"instructions":null,"metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_aae0208c1e51d6a6","content":[{"annotations":[],"text":"Done.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"record","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Record values exactly as given.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":396,"input_tokens_details":{"cached_tokens":384,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":3,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":399},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"record\", \"description\": \"Record values exactly as given.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"count\": {\"type\": \"integer\"}, \"code\": {\"type\": \"string\"}, \"serial\": {\"type\": \"integer\"}, \"ratio\": {\"type\": \"number\"}, \"done\": {\"type\": \"boolean\"}, \"owner\": {\"type\": [\"string\", \"null\"]}, \"extra\": {\"type\": \"object\"}, \"name\": {\"type\": \"string\"}}}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"record\", \"arguments\": {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe values are recorded\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,8716,498,330,4789,794,330,6607,2819,7041,439,2728,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,1868,794,5324,1337,794,330,11924,14682,330,1889,794,5324,1337,794,330,928,14682,330,10392,794,5324,1337,794,330,11924,14682,330,46458,794,5324,1337,794,330,4174,14682,330,10655,794,5324,1337,794,330,6245,14682,330,8281,794,5324,1337,794,4482,928,498,330,2994,1365,2186,330,15824,794,5324,1337,794,330,1735,14682,330,609,794,5324,1337,794,330,928,32075,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,6607,1521,2819,25,1797,220,18,11,2082,330,11194,498,6275,220,7467,24758,21910,21358,26513,16,11,11595,220,15,13,914,11,2884,905,11,6506,854,11,5066,5324,14412,794,510,16,11,330,1904,8073,330,6836,794,4792,2186,836,330,57,78,12456,61696,109,47653,3343,100257,198,100264,78191,100265,100270,198,5018,609,794,330,8716,498,330,16774,794,5324,1868,794,220,18,11,330,1889,794,330,11194,498,330,10392,794,220,7467,24758,21910,21358,26513,16,11,330,46458,794,220,15,13,914,11,330,10655,794,905,11,330,8281,794,854,11,330,15824,794,5324,14412,794,510,16,11,330,1904,8073,330,6836,794,4792,2186,330,609,794,330,57,78,12456,61696,109,47653,96742,100271,100257,198,100264,882,100265,198,100272,198,1820,2819,527,12715,198,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"Done.","tokens":[17911,13,100257],"type":"raw_message_tokens"}]},"sequence_number":9,"type":"response.completed"}

version: 1
