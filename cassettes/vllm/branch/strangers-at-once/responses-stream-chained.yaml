interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You work at the parcel desk p7d2k5w8.","input":[{"type":"message","role":"user","content":"Where is parcel q8m3z6v1?"}],"tools":[{"type":"function","name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"track_t4r9c1k6\", \"arguments\": {\"parcel\": \"q8m3z6v1\"}}\n</tool_call>"]}}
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
        case: branch/strangers-at-once[responses-stream-chained]
        scenario: 505c270daeaefaaf
        script:
          text: "title: Unrelated conversations that overlap get nothing of each other\ndescription: >\n  Each has its own\
            \ instructions, tool and result. Each of those holds a code that no model can guess,\n  so a leak shows with a\
            \ real model too.\ntags: [core]\nhistory: [chained, resent]\nturns:\n  - together:\n      - turns:\n         \
            \ - instructions: You work at the parcel desk p7d2k5w8.\n            tools: &parcel\n              track_t4r9c1k6:\n\
            \                description: Find out where a parcel is.\n                parameters: {type: object, properties:\
            \ {parcel: {type: string}}, required: [parcel]}\n            user: Where is parcel q8m3z6v1?\n            model:\n\
            \              - call: track_t4r9c1k6\n                arguments: {parcel: q8m3z6v1}\n          - instructions:\
            \ You work at the parcel desk p7d2k5w8.\n            tools: *parcel\n            results:\n              track_t4r9c1k6:\
            \ It lies in locker x5b9n2h7.\n            model:\n              - say: Your parcel is in locker x5b9n2h7.\n \
            \     - turns:\n          - instructions: You are the teller of branch b3n8f6j2.\n            tools: &bank\n \
            \             balance_g9s4l7e3:\n                description: Get the balance of an account.\n               \
            \ parameters: {type: object, properties: {account: {type: string}}, required: [account]}\n            user: What\
            \ is the balance of account w2y7u5d9?\n            model:\n              - call: balance_g9s4l7e3\n          \
            \      arguments: {account: w2y7u5d9}\n          - instructions: You are the teller of branch b3n8f6j2.\n    \
            \        tools: *bank\n            results:\n              balance_g9s4l7e3: It holds 40 euros, says statement\
            \ r6c1p8t4.\n            model:\n              - say: Statement r6c1p8t4 shows 40 euros.\n      - turns:\n   \
            \       - instructions: You book visits for the clinic m5v1a9q7.\n            tools: &clinic\n              book_h8e2o6z3:\n\
            \                description: Book a visit for a patient.\n                parameters: {type: object, properties:\
            \ {patient: {type: string}}, required: [patient]}\n            user: Book a visit for patient f4k9j3s8.\n    \
            \        model:\n              - call: book_h8e2o6z3\n                arguments: {patient: f4k9j3s8}\n       \
            \   - instructions: You book visits for the clinic m5v1a9q7.\n            tools: *clinic\n            results:\n\
            \              book_h8e2o6z3: The visit is booked as n7t2g5y1.\n            model:\n              - say: Your\
            \ visit is booked as n7t2g5y1.\n      - turns:\n          - instructions: You lend the books of the library u1z6r4c8.\n\
            \            tools: &library\n              renew_d6w3i8b5:\n                description: Renew the loan of a\
            \ book.\n                parameters: {type: object, properties: {loan: {type: string}}, required: [loan]}\n  \
            \          user: Renew my loan e9h5x2m4.\n            model:\n              - call: renew_d6w3i8b5\n         \
            \       arguments: {loan: e9h5x2m4}\n          - instructions: You lend the books of the library u1z6r4c8.\n \
            \           tools: *library\n            results:\n              renew_d6w3i8b5: It is renewed, with receipt k3q7v9f2.\n\
            \            model:\n              - say: The loan is renewed, with receipt k3q7v9f2.\n"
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
        data: {"response":{"id":"resp_a178d6dd7298e34d","created_at":1798716906,"incomplete_details":null,"instructions":"You work at the parcel desk p7d2k5w8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"track_t4r9c1k6","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Find out where a parcel is.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_a178d6dd7298e34d","created_at":1798716906,"incomplete_details":null,"instructions":"You work at the parcel desk p7d2k5w8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"track_t4r9c1k6","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Find out where a parcel is.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"chatcmpl-tool-9e092cab4b5e0af0","name":"track_t4r9c1k6","type":"function_call","id":"fc_98c722f0cb1a0784","async":null,"caller":null,"namespace":null,"status":"in_progress"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"parcel\": \"q8m3z6v1\"}","item_id":"fc_98c722f0cb1a0784","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"parcel\": \"q8m3z6v1\"}","item_id":"fc_98c722f0cb1a0784","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done","name":"track_t4r9c1k6"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"parcel\": \"q8m3z6v1\"}","call_id":"chatcmpl-tool-9e092cab4b5e0af0","name":"track_t4r9c1k6","type":"function_call","id":"fc_98c722f0cb1a0784","async":null,"caller":null,"namespace":null,"status":"completed"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_a178d6dd7298e34d","created_at":1798716906,"incomplete_details":null,"instructions":"You work at the parcel desk p7d2k5w8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"arguments":"{\"parcel\": \"q8m3z6v1\"}","call_id":"chatcmpl-tool-9e092cab4b5e0af0","name":"track_t4r9c1k6","type":"function_call","id":"fc_98c722f0cb1a0784","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"track_t4r9c1k6","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Find out where a parcel is.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":215,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":128,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":34,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":249},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You work at the parcel desk p7d2k5w8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"track_t4r9c1k6\", \"description\": \"Find out where a parcel is.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"parcel\": {\"type\": \"string\"}}, \"required\": [\"parcel\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Where is parcel q8m3z6v1?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,990,520,279,30409,18496,281,22,67,17,74,20,86,23,382,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,13432,530,19,81,24,66,16,74,21,498,330,4789,794,330,10086,704,1405,264,30409,374,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,97020,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,97020,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,9241,374,30409,2874,23,76,18,89,21,85,16,30,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"<tool_call>\n{\"name\": \"track_t4r9c1k6\", \"arguments\": {\"parcel\": \"q8m3z6v1\"}}\n</tool_call>","tokens":[100270,198,5018,609,794,330,13432,530,19,81,24,66,16,74,21,498,330,16774,794,5324,97020,794,330,80,23,76,18,89,21,85,16,96742,100271,100257],"type":"raw_message_tokens"}]},"sequence_number":6,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You work at the parcel desk p7d2k5w8.","previous_response_id":"resp_a178d6dd7298e34d","input":[{"type":"function_call_output","call_id":"chatcmpl-tool-9e092cab4b5e0af0","output":"It lies in locker x5b9n2h7."}],"tools":[{"type":"function","name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["Your parcel is in locker x5b9n2h7."]}}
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
        data: {"response":{"id":"resp_8b82b75527804ef1","created_at":1798716953,"incomplete_details":null,"instructions":"You work at the parcel desk p7d2k5w8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"track_t4r9c1k6","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Find out where a parcel is.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_a178d6dd7298e34d","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_8b82b75527804ef1","created_at":1798716953,"incomplete_details":null,"instructions":"You work at the parcel desk p7d2k5w8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"track_t4r9c1k6","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Find out where a parcel is.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_a178d6dd7298e34d","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_84e23de3843f2611","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_84e23de3843f2611","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"You","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"r","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" parcel","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" in","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" locker","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" x","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"b","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"n","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"h","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_84e23de3843f2611","logprobs":[],"output_index":0,"sequence_number":19,"text":"Your parcel is in locker x5b9n2h7.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_84e23de3843f2611","output_index":0,"part":{"annotations":[],"text":"Your parcel is in locker x5b9n2h7.","type":"output_text","logprobs":null},"sequence_number":20,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_84e23de3843f2611","content":[{"annotations":[],"text":"Your parcel is in locker x5b9n2h7.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":0,"sequence_number":21,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_8b82b75527804ef1","created_at":1798716953,"incomplete_details":null,"instructions":"You work at the parcel desk p7d2k5w8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_84e23de3843f2611","content":[{"annotations":[],"text":"Your parcel is in locker x5b9n2h7.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"track_t4r9c1k6","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Find out where a parcel is.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_a178d6dd7298e34d","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":237,"input_tokens_details":{"cached_tokens":128,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":253},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You work at the parcel desk p7d2k5w8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"track_t4r9c1k6\", \"description\": \"Find out where a parcel is.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"parcel\": {\"type\": \"string\"}}, \"required\": [\"parcel\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Where is parcel q8m3z6v1?<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nIt lies in locker x5b9n2h7.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,990,520,279,30409,18496,281,22,67,17,74,20,86,23,382,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,13432,530,19,81,24,66,16,74,21,498,330,4789,794,330,10086,704,1405,264,30409,374,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,97020,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,97020,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,9241,374,30409,2874,23,76,18,89,21,85,16,30,100257,198,100264,882,100265,198,100272,198,2181,15812,304,35779,865,20,65,24,77,17,71,22,627,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"Your parcel is in locker x5b9n2h7.","tokens":[2675,81,30409,374,304,35779,865,20,65,24,77,17,71,22,13,100257],"type":"raw_message_tokens"}]},"sequence_number":22,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You work at the parcel desk p7d2k5w8.","input":[{"type":"message","role":"user","content":"Where is parcel q8m3z6v1?"},{"type":"function_call","call_id":"chatcmpl-tool-9e092cab4b5e0af0","name":"track_t4r9c1k6","arguments":"{\"parcel\": \"q8m3z6v1\"}"},{"type":"function_call_output","call_id":"chatcmpl-tool-9e092cab4b5e0af0","output":"It lies in locker x5b9n2h7."}],"tools":[{"type":"function","name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}],"max_output_tokens":16,"store":false,"stream":true,"temperature":0,"enable_response_messages":true}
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
        data: {"response":{"id":"resp_8da50338cc8b320c","created_at":1798716990,"incomplete_details":null,"instructions":"You work at the parcel desk p7d2k5w8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"track_t4r9c1k6","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Find out where a parcel is.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_8da50338cc8b320c","created_at":1798716990,"incomplete_details":null,"instructions":"You work at the parcel desk p7d2k5w8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"track_t4r9c1k6","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Find out where a parcel is.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_9a6934a1de35c45d","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_9a6934a1de35c45d","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"The","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" parcel","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" you","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" provided","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" located","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" in","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" locker","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" x","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"b","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"n","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"h","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_9a6934a1de35c45d","logprobs":[],"output_index":0,"sequence_number":20,"text":"The parcel you provided is located in locker x5b9n2h7","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_9a6934a1de35c45d","output_index":0,"part":{"annotations":[],"text":"The parcel you provided is located in locker x5b9n2h7","type":"output_text","logprobs":null},"sequence_number":21,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_9a6934a1de35c45d","content":[{"annotations":[],"text":"The parcel you provided is located in locker x5b9n2h7","type":"output_text","logprobs":null}],"role":"assistant","status":"incomplete","type":"message","phase":null},"output_index":0,"sequence_number":22,"type":"response.output_item.done"}

        event: response.incomplete
        data: {"response":{"id":"resp_8da50338cc8b320c","created_at":1798716990,"incomplete_details":{"reason":"max_output_tokens"},"instructions":"You work at the parcel desk p7d2k5w8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_9a6934a1de35c45d","content":[{"annotations":[],"text":"The parcel you provided is located in locker x5b9n2h7","type":"output_text","logprobs":null}],"role":"assistant","status":"incomplete","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"track_t4r9c1k6","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Find out where a parcel is.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"incomplete","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":275,"input_tokens_details":{"cached_tokens":256,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":291},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You work at the parcel desk p7d2k5w8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"track_t4r9c1k6\", \"description\": \"Find out where a parcel is.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"parcel\": {\"type\": \"string\"}}, \"required\": [\"parcel\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Where is parcel q8m3z6v1?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"track_t4r9c1k6\", \"arguments\": {\"parcel\": \"q8m3z6v1\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nIt lies in locker x5b9n2h7.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,990,520,279,30409,18496,281,22,67,17,74,20,86,23,382,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,13432,530,19,81,24,66,16,74,21,498,330,4789,794,330,10086,704,1405,264,30409,374,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,97020,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,97020,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,9241,374,30409,2874,23,76,18,89,21,85,16,30,100257,198,100264,78191,100265,100270,198,5018,609,794,330,13432,530,19,81,24,66,16,74,21,498,330,16774,794,5324,97020,794,330,80,23,76,18,89,21,85,16,96742,100271,100257,198,100264,882,100265,198,100272,198,2181,15812,304,35779,865,20,65,24,77,17,71,22,627,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"The parcel you provided is located in locker x5b9n2h7","tokens":[791,30409,499,3984,374,7559,304,35779,865,20,65,24,77,17,71,22],"type":"raw_message_tokens"}]},"sequence_number":23,"type":"response.incomplete"}

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You are the teller of branch b3n8f6j2.","input":[{"type":"message","role":"user","content":"What is the balance of account w2y7u5d9?"}],"tools":[{"type":"function","name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"balance_g9s4l7e3\", \"arguments\": {\"account\": \"w2y7u5d9\"}}\n</tool_call>"]}}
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
        data: {"response":{"id":"resp_bf1f8c82054ebcd7","created_at":1798716906,"incomplete_details":null,"instructions":"You are the teller of branch b3n8f6j2.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"balance_g9s4l7e3","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the balance of an account.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_bf1f8c82054ebcd7","created_at":1798716906,"incomplete_details":null,"instructions":"You are the teller of branch b3n8f6j2.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"balance_g9s4l7e3","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the balance of an account.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"chatcmpl-tool-895491c256546b81","name":"balance_g9s4l7e3","type":"function_call","id":"fc_94aef0a4c113b12a","async":null,"caller":null,"namespace":null,"status":"in_progress"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"account\": \"w2y7u5d9\"}","item_id":"fc_94aef0a4c113b12a","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"account\": \"w2y7u5d9\"}","item_id":"fc_94aef0a4c113b12a","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done","name":"balance_g9s4l7e3"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"account\": \"w2y7u5d9\"}","call_id":"chatcmpl-tool-895491c256546b81","name":"balance_g9s4l7e3","type":"function_call","id":"fc_94aef0a4c113b12a","async":null,"caller":null,"namespace":null,"status":"completed"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_bf1f8c82054ebcd7","created_at":1798716906,"incomplete_details":null,"instructions":"You are the teller of branch b3n8f6j2.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"arguments":"{\"account\": \"w2y7u5d9\"}","call_id":"chatcmpl-tool-895491c256546b81","name":"balance_g9s4l7e3","type":"function_call","id":"fc_94aef0a4c113b12a","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"balance_g9s4l7e3","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the balance of an account.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":219,"input_tokens_details":{"cached_tokens":128,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":34,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":253},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are the teller of branch b3n8f6j2.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"balance_g9s4l7e3\", \"description\": \"Get the balance of an account.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"account\": {\"type\": \"string\"}}, \"required\": [\"account\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the balance of account w2y7u5d9?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,279,3371,261,315,9046,293,18,77,23,69,21,73,17,382,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,22298,1928,24,82,19,75,22,68,18,498,330,4789,794,330,1991,279,8335,315,459,2759,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,4711,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,4711,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,3923,374,279,8335,315,2759,289,17,88,22,84,20,67,24,30,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"<tool_call>\n{\"name\": \"balance_g9s4l7e3\", \"arguments\": {\"account\": \"w2y7u5d9\"}}\n</tool_call>","tokens":[100270,198,5018,609,794,330,22298,1928,24,82,19,75,22,68,18,498,330,16774,794,5324,4711,794,330,86,17,88,22,84,20,67,24,96742,100271,100257],"type":"raw_message_tokens"}]},"sequence_number":6,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You are the teller of branch b3n8f6j2.","previous_response_id":"resp_bf1f8c82054ebcd7","input":[{"type":"function_call_output","call_id":"chatcmpl-tool-895491c256546b81","output":"It holds 40 euros, says statement r6c1p8t4."}],"tools":[{"type":"function","name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["Statement r6c1p8t4 shows 40 euros."]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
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
        data: {"response":{"id":"resp_8356c6c114801585","created_at":1798716953,"incomplete_details":null,"instructions":"You are the teller of branch b3n8f6j2.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"balance_g9s4l7e3","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the balance of an account.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_bf1f8c82054ebcd7","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_8356c6c114801585","created_at":1798716953,"incomplete_details":null,"instructions":"You are the teller of branch b3n8f6j2.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"balance_g9s4l7e3","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the balance of an account.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_bf1f8c82054ebcd7","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_9e1c891c3a87b880","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_9e1c891c3a87b880","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"St","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"atement","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" r","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"6","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"c","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"p","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"8","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"t","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"4","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" shows","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"40","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" euros","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_9e1c891c3a87b880","logprobs":[],"output_index":0,"sequence_number":19,"text":"Statement r6c1p8t4 shows 40 euros.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_9e1c891c3a87b880","output_index":0,"part":{"annotations":[],"text":"Statement r6c1p8t4 shows 40 euros.","type":"output_text","logprobs":null},"sequence_number":20,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_9e1c891c3a87b880","content":[{"annotations":[],"text":"Statement r6c1p8t4 shows 40 euros.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":0,"sequence_number":21,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_8356c6c114801585","created_at":1798716953,"incomplete_details":null,"instructions":"You are the teller of branch b3n8f6j2.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_9e1c891c3a87b880","content":[{"annotations":[],"text":"Statement r6c1p8t4 shows 40 euros.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"balance_g9s4l7e3","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the balance of an account.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_bf1f8c82054ebcd7","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":245,"input_tokens_details":{"cached_tokens":128,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":261},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are the teller of branch b3n8f6j2.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"balance_g9s4l7e3\", \"description\": \"Get the balance of an account.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"account\": {\"type\": \"string\"}}, \"required\": [\"account\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the balance of account w2y7u5d9?<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nIt holds 40 euros, says statement r6c1p8t4.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,279,3371,261,315,9046,293,18,77,23,69,21,73,17,382,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,22298,1928,24,82,19,75,22,68,18,498,330,4789,794,330,1991,279,8335,315,459,2759,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,4711,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,4711,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,3923,374,279,8335,315,2759,289,17,88,22,84,20,67,24,30,100257,198,100264,882,100265,198,100272,198,2181,10187,220,1272,33588,11,2795,5224,436,21,66,16,79,23,83,19,627,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"Statement r6c1p8t4 shows 40 euros.","tokens":[626,5722,436,21,66,16,79,23,83,19,5039,220,1272,33588,13,100257],"type":"raw_message_tokens"}]},"sequence_number":22,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You are the teller of branch b3n8f6j2.","input":[{"type":"message","role":"user","content":"What is the balance of account w2y7u5d9?"},{"type":"function_call","call_id":"chatcmpl-tool-895491c256546b81","name":"balance_g9s4l7e3","arguments":"{\"account\": \"w2y7u5d9\"}"},{"type":"function_call_output","call_id":"chatcmpl-tool-895491c256546b81","output":"It holds 40 euros, says statement r6c1p8t4."}],"tools":[{"type":"function","name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}],"max_output_tokens":16,"store":false,"stream":true,"temperature":0,"enable_response_messages":true}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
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
        data: {"response":{"id":"resp_8c7571621c61e673","created_at":1798716990,"incomplete_details":null,"instructions":"You are the teller of branch b3n8f6j2.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"balance_g9s4l7e3","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the balance of an account.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_8c7571621c61e673","created_at":1798716990,"incomplete_details":null,"instructions":"You are the teller of branch b3n8f6j2.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"balance_g9s4l7e3","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the balance of an account.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_93b2083a0bf50836","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_93b2083a0bf50836","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"The","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" balance","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" in","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" account","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" w","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"y","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"u","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"d","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" ","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"40","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" euros","item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_93b2083a0bf50836","logprobs":[],"output_index":0,"sequence_number":20,"text":"The balance in account w2y7u5d9 is 40 euros","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_93b2083a0bf50836","output_index":0,"part":{"annotations":[],"text":"The balance in account w2y7u5d9 is 40 euros","type":"output_text","logprobs":null},"sequence_number":21,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_93b2083a0bf50836","content":[{"annotations":[],"text":"The balance in account w2y7u5d9 is 40 euros","type":"output_text","logprobs":null}],"role":"assistant","status":"incomplete","type":"message","phase":null},"output_index":0,"sequence_number":22,"type":"response.output_item.done"}

        event: response.incomplete
        data: {"response":{"id":"resp_8c7571621c61e673","created_at":1798716990,"incomplete_details":{"reason":"max_output_tokens"},"instructions":"You are the teller of branch b3n8f6j2.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_93b2083a0bf50836","content":[{"annotations":[],"text":"The balance in account w2y7u5d9 is 40 euros","type":"output_text","logprobs":null}],"role":"assistant","status":"incomplete","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"balance_g9s4l7e3","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Get the balance of an account.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"incomplete","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":283,"input_tokens_details":{"cached_tokens":256,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":299},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You are the teller of branch b3n8f6j2.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"balance_g9s4l7e3\", \"description\": \"Get the balance of an account.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"account\": {\"type\": \"string\"}}, \"required\": [\"account\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the balance of account w2y7u5d9?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"balance_g9s4l7e3\", \"arguments\": {\"account\": \"w2y7u5d9\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nIt holds 40 euros, says statement r6c1p8t4.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,527,279,3371,261,315,9046,293,18,77,23,69,21,73,17,382,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,22298,1928,24,82,19,75,22,68,18,498,330,4789,794,330,1991,279,8335,315,459,2759,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,4711,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,4711,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,3923,374,279,8335,315,2759,289,17,88,22,84,20,67,24,30,100257,198,100264,78191,100265,100270,198,5018,609,794,330,22298,1928,24,82,19,75,22,68,18,498,330,16774,794,5324,4711,794,330,86,17,88,22,84,20,67,24,96742,100271,100257,198,100264,882,100265,198,100272,198,2181,10187,220,1272,33588,11,2795,5224,436,21,66,16,79,23,83,19,627,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"The balance in account w2y7u5d9 is 40 euros","tokens":[791,8335,304,2759,289,17,88,22,84,20,67,24,374,220,1272,33588],"type":"raw_message_tokens"}]},"sequence_number":23,"type":"response.incomplete"}

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You book visits for the clinic m5v1a9q7.","input":[{"type":"message","role":"user","content":"Book a visit for patient f4k9j3s8."}],"tools":[{"type":"function","name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"book_h8e2o6z3\", \"arguments\": {\"patient\": \"f4k9j3s8\"}}\n</tool_call>"]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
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
        data: {"response":{"id":"resp_aee01f30d297d750","created_at":1798716906,"incomplete_details":null,"instructions":"You book visits for the clinic m5v1a9q7.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"book_h8e2o6z3","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Book a visit for a patient.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_aee01f30d297d750","created_at":1798716906,"incomplete_details":null,"instructions":"You book visits for the clinic m5v1a9q7.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"book_h8e2o6z3","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Book a visit for a patient.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"chatcmpl-tool-84546be17700dc80","name":"book_h8e2o6z3","type":"function_call","id":"fc_a9cb079191a844c8","async":null,"caller":null,"namespace":null,"status":"in_progress"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"patient\": \"f4k9j3s8\"}","item_id":"fc_a9cb079191a844c8","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"patient\": \"f4k9j3s8\"}","item_id":"fc_a9cb079191a844c8","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done","name":"book_h8e2o6z3"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"patient\": \"f4k9j3s8\"}","call_id":"chatcmpl-tool-84546be17700dc80","name":"book_h8e2o6z3","type":"function_call","id":"fc_a9cb079191a844c8","async":null,"caller":null,"namespace":null,"status":"completed"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_aee01f30d297d750","created_at":1798716906,"incomplete_details":null,"instructions":"You book visits for the clinic m5v1a9q7.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"arguments":"{\"patient\": \"f4k9j3s8\"}","call_id":"chatcmpl-tool-84546be17700dc80","name":"book_h8e2o6z3","type":"function_call","id":"fc_a9cb079191a844c8","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"book_h8e2o6z3","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Book a visit for a patient.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":217,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":128,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":34,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":251},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You book visits for the clinic m5v1a9q7.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"book_h8e2o6z3\", \"description\": \"Book a visit for a patient.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"patient\": {\"type\": \"string\"}}, \"required\": [\"patient\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Book a visit for patient f4k9j3s8.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,2363,21728,369,279,28913,296,20,85,16,64,24,80,22,382,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,2239,1552,23,68,17,78,21,89,18,498,330,4789,794,330,7280,264,4034,369,264,8893,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,23557,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,23557,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,7280,264,4034,369,8893,282,19,74,24,73,18,82,23,13,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"<tool_call>\n{\"name\": \"book_h8e2o6z3\", \"arguments\": {\"patient\": \"f4k9j3s8\"}}\n</tool_call>","tokens":[100270,198,5018,609,794,330,2239,1552,23,68,17,78,21,89,18,498,330,16774,794,5324,23557,794,330,69,19,74,24,73,18,82,23,96742,100271,100257],"type":"raw_message_tokens"}]},"sequence_number":6,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You book visits for the clinic m5v1a9q7.","previous_response_id":"resp_aee01f30d297d750","input":[{"type":"function_call_output","call_id":"chatcmpl-tool-84546be17700dc80","output":"The visit is booked as n7t2g5y1."}],"tools":[{"type":"function","name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["Your visit is booked as n7t2g5y1."]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 6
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
        data: {"response":{"id":"resp_bab2e0592ff77660","created_at":1798716953,"incomplete_details":null,"instructions":"You book visits for the clinic m5v1a9q7.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"book_h8e2o6z3","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Book a visit for a patient.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_aee01f30d297d750","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_bab2e0592ff77660","created_at":1798716953,"incomplete_details":null,"instructions":"You book visits for the clinic m5v1a9q7.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"book_h8e2o6z3","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Book a visit for a patient.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_aee01f30d297d750","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_a04c361b6fabe819","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_a04c361b6fabe819","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"You","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"r","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" visit","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" booked","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" as","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" n","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"t","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"g","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"y","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"1","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_a04c361b6fabe819","logprobs":[],"output_index":0,"sequence_number":19,"text":"Your visit is booked as n7t2g5y1.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_a04c361b6fabe819","output_index":0,"part":{"annotations":[],"text":"Your visit is booked as n7t2g5y1.","type":"output_text","logprobs":null},"sequence_number":20,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_a04c361b6fabe819","content":[{"annotations":[],"text":"Your visit is booked as n7t2g5y1.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":0,"sequence_number":21,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_bab2e0592ff77660","created_at":1798716953,"incomplete_details":null,"instructions":"You book visits for the clinic m5v1a9q7.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_a04c361b6fabe819","content":[{"annotations":[],"text":"Your visit is booked as n7t2g5y1.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"book_h8e2o6z3","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Book a visit for a patient.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_aee01f30d297d750","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":240,"input_tokens_details":{"cached_tokens":128,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":256},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You book visits for the clinic m5v1a9q7.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"book_h8e2o6z3\", \"description\": \"Book a visit for a patient.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"patient\": {\"type\": \"string\"}}, \"required\": [\"patient\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Book a visit for patient f4k9j3s8.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nThe visit is booked as n7t2g5y1.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,2363,21728,369,279,28913,296,20,85,16,64,24,80,22,382,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,2239,1552,23,68,17,78,21,89,18,498,330,4789,794,330,7280,264,4034,369,264,8893,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,23557,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,23557,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,7280,264,4034,369,8893,282,19,74,24,73,18,82,23,13,100257,198,100264,882,100265,198,100272,198,791,4034,374,34070,439,308,22,83,17,70,20,88,16,627,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"Your visit is booked as n7t2g5y1.","tokens":[2675,81,4034,374,34070,439,308,22,83,17,70,20,88,16,13,100257],"type":"raw_message_tokens"}]},"sequence_number":22,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You book visits for the clinic m5v1a9q7.","input":[{"type":"message","role":"user","content":"Book a visit for patient f4k9j3s8."},{"type":"function_call","call_id":"chatcmpl-tool-84546be17700dc80","name":"book_h8e2o6z3","arguments":"{\"patient\": \"f4k9j3s8\"}"},{"type":"function_call_output","call_id":"chatcmpl-tool-84546be17700dc80","output":"The visit is booked as n7t2g5y1."}],"tools":[{"type":"function","name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}],"max_output_tokens":16,"store":false,"stream":true,"temperature":0,"enable_response_messages":true}
  response:
    turnproof:
      side: client
      notes:
        turn: 6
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
        data: {"response":{"id":"resp_91f8031dde624b10","created_at":1798716996,"incomplete_details":null,"instructions":"You book visits for the clinic m5v1a9q7.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"book_h8e2o6z3","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Book a visit for a patient.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_91f8031dde624b10","created_at":1798716996,"incomplete_details":null,"instructions":"You book visits for the clinic m5v1a9q7.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"book_h8e2o6z3","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Book a visit for a patient.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_859c9e54482e3fbe","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_859c9e54482e3fbe","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"Your","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" visit","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" for","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" patient","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" has","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" been","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" booked","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" as","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" n","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"t","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"g","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"5","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"y","item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_859c9e54482e3fbe","logprobs":[],"output_index":0,"sequence_number":20,"text":"Your visit for the patient has been booked as n7t2g5y","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_859c9e54482e3fbe","output_index":0,"part":{"annotations":[],"text":"Your visit for the patient has been booked as n7t2g5y","type":"output_text","logprobs":null},"sequence_number":21,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_859c9e54482e3fbe","content":[{"annotations":[],"text":"Your visit for the patient has been booked as n7t2g5y","type":"output_text","logprobs":null}],"role":"assistant","status":"incomplete","type":"message","phase":null},"output_index":0,"sequence_number":22,"type":"response.output_item.done"}

        event: response.incomplete
        data: {"response":{"id":"resp_91f8031dde624b10","created_at":1798716996,"incomplete_details":{"reason":"max_output_tokens"},"instructions":"You book visits for the clinic m5v1a9q7.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_859c9e54482e3fbe","content":[{"annotations":[],"text":"Your visit for the patient has been booked as n7t2g5y","type":"output_text","logprobs":null}],"role":"assistant","status":"incomplete","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"book_h8e2o6z3","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Book a visit for a patient.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"incomplete","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":278,"input_tokens_details":{"cached_tokens":256,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":294},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You book visits for the clinic m5v1a9q7.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"book_h8e2o6z3\", \"description\": \"Book a visit for a patient.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"patient\": {\"type\": \"string\"}}, \"required\": [\"patient\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Book a visit for patient f4k9j3s8.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"book_h8e2o6z3\", \"arguments\": {\"patient\": \"f4k9j3s8\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nThe visit is booked as n7t2g5y1.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,2363,21728,369,279,28913,296,20,85,16,64,24,80,22,382,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,2239,1552,23,68,17,78,21,89,18,498,330,4789,794,330,7280,264,4034,369,264,8893,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,23557,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,23557,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,7280,264,4034,369,8893,282,19,74,24,73,18,82,23,13,100257,198,100264,78191,100265,100270,198,5018,609,794,330,2239,1552,23,68,17,78,21,89,18,498,330,16774,794,5324,23557,794,330,69,19,74,24,73,18,82,23,96742,100271,100257,198,100264,882,100265,198,100272,198,791,4034,374,34070,439,308,22,83,17,70,20,88,16,627,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"Your visit for the patient has been booked as n7t2g5y","tokens":[7927,4034,369,279,8893,706,1027,34070,439,308,22,83,17,70,20,88],"type":"raw_message_tokens"}]},"sequence_number":23,"type":"response.incomplete"}

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You lend the books of the library u1z6r4c8.","input":[{"type":"message","role":"user","content":"Renew my loan e9h5x2m4."}],"tools":[{"type":"function","name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"renew_d6w3i8b5\", \"arguments\": {\"loan\": \"e9h5x2m4\"}}\n</tool_call>"]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 7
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
        data: {"response":{"id":"resp_94c1b0a928bcb57e","created_at":1798716906,"incomplete_details":null,"instructions":"You lend the books of the library u1z6r4c8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"renew_d6w3i8b5","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Renew the loan of a book.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_94c1b0a928bcb57e","created_at":1798716906,"incomplete_details":null,"instructions":"You lend the books of the library u1z6r4c8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"renew_d6w3i8b5","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Renew the loan of a book.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"arguments":"","call_id":"chatcmpl-tool-9a6d9f5afdbb7545","name":"renew_d6w3i8b5","type":"function_call","id":"fc_94206ddfe4bd1f62","async":null,"caller":null,"namespace":null,"status":"in_progress"},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.function_call_arguments.delta
        data: {"delta":"{\"loan\": \"e9h5x2m4\"}","item_id":"fc_94206ddfe4bd1f62","output_index":0,"sequence_number":3,"type":"response.function_call_arguments.delta"}

        event: response.function_call_arguments.done
        data: {"arguments":"{\"loan\": \"e9h5x2m4\"}","item_id":"fc_94206ddfe4bd1f62","output_index":0,"sequence_number":4,"type":"response.function_call_arguments.done","name":"renew_d6w3i8b5"}

        event: response.output_item.done
        data: {"item":{"arguments":"{\"loan\": \"e9h5x2m4\"}","call_id":"chatcmpl-tool-9a6d9f5afdbb7545","name":"renew_d6w3i8b5","type":"function_call","id":"fc_94206ddfe4bd1f62","async":null,"caller":null,"namespace":null,"status":"completed"},"output_index":0,"sequence_number":5,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_94c1b0a928bcb57e","created_at":1798716906,"incomplete_details":null,"instructions":"You lend the books of the library u1z6r4c8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"arguments":"{\"loan\": \"e9h5x2m4\"}","call_id":"chatcmpl-tool-9a6d9f5afdbb7545","name":"renew_d6w3i8b5","type":"function_call","id":"fc_94206ddfe4bd1f62","async":null,"caller":null,"namespace":null,"status":"completed"}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"renew_d6w3i8b5","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Renew the loan of a book.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":219,"input_tokens_details":{"cached_tokens":0,"cache_write_tokens":128,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":35,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":254},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You lend the books of the library u1z6r4c8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"renew_d6w3i8b5\", \"description\": \"Renew the loan of a book.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"loan\": {\"type\": \"string\"}}, \"required\": [\"loan\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Renew my loan e9h5x2m4.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,39580,279,6603,315,279,6875,577,16,89,21,81,19,66,23,382,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,265,943,821,21,86,18,72,23,65,20,498,330,4789,794,330,35725,365,279,11941,315,264,2363,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,39429,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,39429,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,35725,365,856,11941,384,24,71,20,87,17,76,19,13,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"<tool_call>\n{\"name\": \"renew_d6w3i8b5\", \"arguments\": {\"loan\": \"e9h5x2m4\"}}\n</tool_call>","tokens":[100270,198,5018,609,794,330,265,943,821,21,86,18,72,23,65,20,498,330,16774,794,5324,39429,794,330,68,24,71,20,87,17,76,19,96742,100271,100257],"type":"raw_message_tokens"}]},"sequence_number":6,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You lend the books of the library u1z6r4c8.","previous_response_id":"resp_94c1b0a928bcb57e","input":[{"type":"function_call_output","call_id":"chatcmpl-tool-9a6d9f5afdbb7545","output":"It is renewed, with receipt k3q7v9f2."}],"tools":[{"type":"function","name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}],"max_output_tokens":512,"stream":true,"temperature":0,"enable_response_messages":true,"structured_outputs":{"choice":["The loan is renewed, with receipt k3q7v9f2."]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 8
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
        data: {"response":{"id":"resp_a84abdfde072385f","created_at":1798716953,"incomplete_details":null,"instructions":"You lend the books of the library u1z6r4c8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"renew_d6w3i8b5","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Renew the loan of a book.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_94c1b0a928bcb57e","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_a84abdfde072385f","created_at":1798716953,"incomplete_details":null,"instructions":"You lend the books of the library u1z6r4c8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"renew_d6w3i8b5","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Renew the loan of a book.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_94c1b0a928bcb57e","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_a38db187dbb2fc51","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_a38db187dbb2fc51","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"The","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" loan","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" is","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" renewed","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":",","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" with","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" receipt","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" k","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"3","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"q","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"7","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"v","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"9","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"f","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"2","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_a38db187dbb2fc51","logprobs":[],"output_index":0,"sequence_number":20,"text":"The loan is renewed, with receipt k3q7v9f2.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_a38db187dbb2fc51","output_index":0,"part":{"annotations":[],"text":"The loan is renewed, with receipt k3q7v9f2.","type":"output_text","logprobs":null},"sequence_number":21,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_a38db187dbb2fc51","content":[{"annotations":[],"text":"The loan is renewed, with receipt k3q7v9f2.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null},"output_index":0,"sequence_number":22,"type":"response.output_item.done"}

        event: response.completed
        data: {"response":{"id":"resp_a84abdfde072385f","created_at":1798716953,"incomplete_details":null,"instructions":"You lend the books of the library u1z6r4c8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_a38db187dbb2fc51","content":[{"annotations":[],"text":"The loan is renewed, with receipt k3q7v9f2.","type":"output_text","logprobs":null}],"role":"assistant","status":"completed","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"renew_d6w3i8b5","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Renew the loan of a book.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":512,"max_tool_calls":null,"previous_response_id":"resp_94c1b0a928bcb57e","prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"completed","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":243,"input_tokens_details":{"cached_tokens":128,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":17,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":260},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You lend the books of the library u1z6r4c8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"renew_d6w3i8b5\", \"description\": \"Renew the loan of a book.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"loan\": {\"type\": \"string\"}}, \"required\": [\"loan\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Renew my loan e9h5x2m4.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nIt is renewed, with receipt k3q7v9f2.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,39580,279,6603,315,279,6875,577,16,89,21,81,19,66,23,382,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,265,943,821,21,86,18,72,23,65,20,498,330,4789,794,330,35725,365,279,11941,315,264,2363,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,39429,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,39429,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,35725,365,856,11941,384,24,71,20,87,17,76,19,13,100257,198,100264,882,100265,198,100272,198,2181,374,36646,11,449,23383,597,18,80,22,85,24,69,17,627,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"The loan is renewed, with receipt k3q7v9f2.","tokens":[791,11941,374,36646,11,449,23383,597,18,80,22,85,24,69,17,13,100257],"type":"raw_message_tokens"}]},"sequence_number":23,"type":"response.completed"}

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You lend the books of the library u1z6r4c8.","input":[{"type":"message","role":"user","content":"Renew my loan e9h5x2m4."},{"type":"function_call","call_id":"chatcmpl-tool-9a6d9f5afdbb7545","name":"renew_d6w3i8b5","arguments":"{\"loan\": \"e9h5x2m4\"}"},{"type":"function_call_output","call_id":"chatcmpl-tool-9a6d9f5afdbb7545","output":"It is renewed, with receipt k3q7v9f2."}],"tools":[{"type":"function","name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}],"max_output_tokens":16,"store":false,"stream":true,"temperature":0,"enable_response_messages":true}
  response:
    turnproof:
      side: client
      notes:
        turn: 8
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
        data: {"response":{"id":"resp_863dfc50c5e39a8d","created_at":1798716996,"incomplete_details":null,"instructions":"You lend the books of the library u1z6r4c8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"renew_d6w3i8b5","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Renew the loan of a book.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":0,"type":"response.created"}

        event: response.in_progress
        data: {"response":{"id":"resp_863dfc50c5e39a8d","created_at":1798716996,"incomplete_details":null,"instructions":"You lend the books of the library u1z6r4c8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"renew_d6w3i8b5","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Renew the loan of a book.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"in_progress","text":null,"top_logprobs":null,"truncation":"disabled","usage":null,"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":null,"output_messages":null},"sequence_number":1,"type":"response.in_progress"}

        event: response.output_item.added
        data: {"item":{"id":"msg_801e264d0a554d33","content":[],"role":"assistant","status":"in_progress","type":"message","phase":null},"output_index":0,"sequence_number":2,"type":"response.output_item.added"}

        event: response.content_part.added
        data: {"content_index":0,"item_id":"msg_801e264d0a554d33","output_index":0,"part":{"annotations":[],"text":"","type":"output_text","logprobs":[]},"sequence_number":3,"type":"response.content_part.added"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":"Your","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":4,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" loan","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":5,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" has","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":6,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" been","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":7,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" renewed","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":8,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" successfully","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":9,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":10,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" You","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":11,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" will","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":12,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" receive","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":13,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" a","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":14,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" receipt","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":15,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" for","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":16,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" the","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":17,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":" renewal","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":18,"type":"response.output_text.delta"}

        event: response.output_text.delta
        data: {"content_index":0,"delta":".","item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":19,"type":"response.output_text.delta"}

        event: response.output_text.done
        data: {"content_index":0,"item_id":"msg_801e264d0a554d33","logprobs":[],"output_index":0,"sequence_number":20,"text":"Your loan has been renewed successfully. You will receive a receipt for the renewal.","type":"response.output_text.done"}

        event: response.content_part.done
        data: {"content_index":0,"item_id":"msg_801e264d0a554d33","output_index":0,"part":{"annotations":[],"text":"Your loan has been renewed successfully. You will receive a receipt for the renewal.","type":"output_text","logprobs":null},"sequence_number":21,"type":"response.content_part.done"}

        event: response.output_item.done
        data: {"item":{"id":"msg_801e264d0a554d33","content":[{"annotations":[],"text":"Your loan has been renewed successfully. You will receive a receipt for the renewal.","type":"output_text","logprobs":null}],"role":"assistant","status":"incomplete","type":"message","phase":null},"output_index":0,"sequence_number":22,"type":"response.output_item.done"}

        event: response.incomplete
        data: {"response":{"id":"resp_863dfc50c5e39a8d","created_at":1798716996,"incomplete_details":{"reason":"max_output_tokens"},"instructions":"You lend the books of the library u1z6r4c8.","metadata":null,"model":"granite-4.0-350m","object":"response","output":[{"id":"msg_801e264d0a554d33","content":[{"annotations":[],"text":"Your loan has been renewed successfully. You will receive a receipt for the renewal.","type":"output_text","logprobs":null}],"role":"assistant","status":"incomplete","type":"message","phase":null}],"parallel_tool_calls":true,"temperature":0.0,"tool_choice":"auto","tools":[{"name":"renew_d6w3i8b5","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]},"strict":null,"type":"function","allowed_callers":null,"async":null,"defer_loading":null,"description":"Renew the loan of a book.","output_schema":null}],"top_p":1.0,"background":false,"max_output_tokens":16,"max_tool_calls":null,"previous_response_id":null,"prompt":null,"prompt_cache_options":null,"prompt_cache_key":null,"prompt_cache_retention":null,"reasoning":null,"safety_identifier":null,"service_tier":"auto","status":"incomplete","text":null,"top_logprobs":null,"truncation":"disabled","usage":{"input_tokens":282,"input_tokens_details":{"cached_tokens":256,"cache_write_tokens":0,"input_tokens_per_turn":[],"cached_tokens_per_turn":[]},"output_tokens":16,"output_tokens_details":{"reasoning_tokens":0,"tool_output_tokens":0,"output_tokens_per_turn":[],"tool_output_tokens_per_turn":[]},"total_tokens":298},"user":null,"presence_penalty":0.0,"frequency_penalty":0.0,"kv_transfer_params":null,"ec_transfer_params":null,"input_messages":[{"message":"<|start_of_role|>system<|end_of_role|>You lend the books of the library u1z6r4c8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"renew_d6w3i8b5\", \"description\": \"Renew the loan of a book.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"loan\": {\"type\": \"string\"}}, \"required\": [\"loan\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Renew my loan e9h5x2m4.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"renew_d6w3i8b5\", \"arguments\": {\"loan\": \"e9h5x2m4\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nIt is renewed, with receipt k3q7v9f2.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","tokens":[100264,9125,100265,2675,39580,279,6603,315,279,6875,577,16,89,21,81,19,66,23,382,2675,527,264,11190,18328,449,2680,311,279,2768,7526,13,1472,1253,1650,832,477,810,7526,311,7945,449,279,1217,3319,382,2675,527,3984,449,734,33728,2949,220,100280,100281,12138,9681,512,100280,198,5018,1337,794,330,1723,498,330,1723,794,5324,609,794,330,265,943,821,21,86,18,72,23,65,20,498,330,4789,794,330,35725,365,279,11941,315,264,2363,10684,330,14105,794,5324,1337,794,330,1735,498,330,13495,794,5324,39429,794,5324,1337,794,330,928,9388,2186,330,6413,794,4482,39429,1365,3500,534,100281,271,2520,1855,5507,1650,11,471,264,3024,1665,449,734,836,323,6105,2949,220,100270,100271,12138,9681,512,100270,198,5018,609,794,366,1723,11753,8226,330,16774,794,366,2164,57180,41532,32396,100271,13,1442,264,5507,1587,539,3073,304,279,3984,1160,315,7526,11,15820,279,1217,430,499,656,539,617,279,5845,311,21054,279,1715,13,100257,198,100264,882,100265,35725,365,856,11941,384,24,71,20,87,17,76,19,13,100257,198,100264,78191,100265,100270,198,5018,609,794,330,265,943,821,21,86,18,72,23,65,20,498,330,16774,794,5324,39429,794,330,68,24,71,20,87,17,76,19,96742,100271,100257,198,100264,882,100265,198,100272,198,2181,374,36646,11,449,23383,597,18,80,22,85,24,69,17,627,100273,100257,198,100264,78191,100265],"type":"raw_message_tokens"}],"output_messages":[{"message":"Your loan has been renewed successfully. You will receive a receipt for the renewal.","tokens":[7927,11941,706,1027,36646,7946,13,1472,690,5371,264,23383,369,279,43901,13],"type":"raw_message_tokens"}]},"sequence_number":23,"type":"response.incomplete"}

version: 1
