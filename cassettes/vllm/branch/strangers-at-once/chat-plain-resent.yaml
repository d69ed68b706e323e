interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You work at the parcel desk p7d2k5w8."},{"role":"user","content":"Where is parcel q8m3z6v1?"}],"tools":[{"type":"function","function":{"name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"track_t4r9c1k6\", \"arguments\": {\"parcel\": \"q8m3z6v1\"}}\n</tool_call>"]}}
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
            return_prompt_text: true
          prompt_path: [prompt_text]
          tools_need_no_reasoning: false
          socket_wants_model: false
          storage: 'on'
        case: branch/strangers-at-once[chat-plain-resent]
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
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-bd33e3785222315b","object":"chat.completion","created":1798717172,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-80259b710b4baedc","type":"function","function":{"name":"track_t4r9c1k6","arguments":"{\"parcel\": \"q8m3z6v1\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-7b6638aa","usage":{"prompt_tokens":215,"total_tokens":249,"completion_tokens":34,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You work at the parcel desk p7d2k5w8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"track_t4r9c1k6\", \"description\": \"Find out where a parcel is.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"parcel\": {\"type\": \"string\"}}, \"required\": [\"parcel\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Where is parcel q8m3z6v1?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You work at the parcel desk p7d2k5w8."},{"role":"user","content":"Where is parcel q8m3z6v1?"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-80259b710b4baedc","type":"function","function":{"name":"track_t4r9c1k6","arguments":"{\"parcel\": \"q8m3z6v1\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-80259b710b4baedc","content":"It lies in locker x5b9n2h7."}],"tools":[{"type":"function","function":{"name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["Your parcel is in locker x5b9n2h7."]}}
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
        {"id":"chatcmpl-b9eb89e42b932203","object":"chat.completion","created":1798717267,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"Your parcel is in locker x5b9n2h7.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-7b6638aa","usage":{"prompt_tokens":275,"total_tokens":290,"completion_tokens":15,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You work at the parcel desk p7d2k5w8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"track_t4r9c1k6\", \"description\": \"Find out where a parcel is.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"parcel\": {\"type\": \"string\"}}, \"required\": [\"parcel\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Where is parcel q8m3z6v1?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"track_t4r9c1k6\", \"arguments\": {\"parcel\": \"q8m3z6v1\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nIt lies in locker x5b9n2h7.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are the teller of branch b3n8f6j2."},{"role":"user","content":"What is the balance of account w2y7u5d9?"}],"tools":[{"type":"function","function":{"name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"balance_g9s4l7e3\", \"arguments\": {\"account\": \"w2y7u5d9\"}}\n</tool_call>"]}}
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
        {"id":"chatcmpl-a6ca74ab48347f50","object":"chat.completion","created":1798717172,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-a99f2ecf8fa851a5","type":"function","function":{"name":"balance_g9s4l7e3","arguments":"{\"account\": \"w2y7u5d9\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-7b6638aa","usage":{"prompt_tokens":219,"total_tokens":253,"completion_tokens":34,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are the teller of branch b3n8f6j2.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"balance_g9s4l7e3\", \"description\": \"Get the balance of an account.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"account\": {\"type\": \"string\"}}, \"required\": [\"account\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the balance of account w2y7u5d9?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are the teller of branch b3n8f6j2."},{"role":"user","content":"What is the balance of account w2y7u5d9?"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-a99f2ecf8fa851a5","type":"function","function":{"name":"balance_g9s4l7e3","arguments":"{\"account\": \"w2y7u5d9\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-a99f2ecf8fa851a5","content":"It holds 40 euros, says statement r6c1p8t4."}],"tools":[{"type":"function","function":{"name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["Statement r6c1p8t4 shows 40 euros."]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-af67f38efd7d9411","object":"chat.completion","created":1798717267,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"Statement r6c1p8t4 shows 40 euros.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-7b6638aa","usage":{"prompt_tokens":283,"total_tokens":299,"completion_tokens":16,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are the teller of branch b3n8f6j2.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"balance_g9s4l7e3\", \"description\": \"Get the balance of an account.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"account\": {\"type\": \"string\"}}, \"required\": [\"account\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the balance of account w2y7u5d9?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"balance_g9s4l7e3\", \"arguments\": {\"account\": \"w2y7u5d9\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nIt holds 40 euros, says statement r6c1p8t4.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You book visits for the clinic m5v1a9q7."},{"role":"user","content":"Book a visit for patient f4k9j3s8."}],"tools":[{"type":"function","function":{"name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"book_h8e2o6z3\", \"arguments\": {\"patient\": \"f4k9j3s8\"}}\n</tool_call>"]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-a42d6fe6abd257d0","object":"chat.completion","created":1798717172,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-9a571667ae04331a","type":"function","function":{"name":"book_h8e2o6z3","arguments":"{\"patient\": \"f4k9j3s8\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-7b6638aa","usage":{"prompt_tokens":217,"total_tokens":251,"completion_tokens":34,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You book visits for the clinic m5v1a9q7.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"book_h8e2o6z3\", \"description\": \"Book a visit for a patient.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"patient\": {\"type\": \"string\"}}, \"required\": [\"patient\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Book a visit for patient f4k9j3s8.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You book visits for the clinic m5v1a9q7."},{"role":"user","content":"Book a visit for patient f4k9j3s8."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-9a571667ae04331a","type":"function","function":{"name":"book_h8e2o6z3","arguments":"{\"patient\": \"f4k9j3s8\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-9a571667ae04331a","content":"The visit is booked as n7t2g5y1."}],"tools":[{"type":"function","function":{"name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["Your visit is booked as n7t2g5y1."]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 6
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-8e4c17f3b2fb44a9","object":"chat.completion","created":1798717267,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"Your visit is booked as n7t2g5y1.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-7b6638aa","usage":{"prompt_tokens":278,"total_tokens":293,"completion_tokens":15,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You book visits for the clinic m5v1a9q7.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"book_h8e2o6z3\", \"description\": \"Book a visit for a patient.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"patient\": {\"type\": \"string\"}}, \"required\": [\"patient\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Book a visit for patient f4k9j3s8.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"book_h8e2o6z3\", \"arguments\": {\"patient\": \"f4k9j3s8\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nThe visit is booked as n7t2g5y1.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You lend the books of the library u1z6r4c8."},{"role":"user","content":"Renew my loan e9h5x2m4."}],"tools":[{"type":"function","function":{"name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"renew_d6w3i8b5\", \"arguments\": {\"loan\": \"e9h5x2m4\"}}\n</tool_call>"]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 7
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-a83cad8953e76f8d","object":"chat.completion","created":1798717172,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":null,"refusal":null,"audio":null,"function_call":null,"tool_calls":[{"id":"chatcmpl-tool-b6ec45362f29cb72","type":"function","function":{"name":"renew_d6w3i8b5","arguments":"{\"loan\": \"e9h5x2m4\"}"}}],"reasoning":null},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-7b6638aa","usage":{"prompt_tokens":219,"total_tokens":254,"completion_tokens":35,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You lend the books of the library u1z6r4c8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"renew_d6w3i8b5\", \"description\": \"Renew the loan of a book.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"loan\": {\"type\": \"string\"}}, \"required\": [\"loan\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Renew my loan e9h5x2m4.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You lend the books of the library u1z6r4c8."},{"role":"user","content":"Renew my loan e9h5x2m4."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-b6ec45362f29cb72","type":"function","function":{"name":"renew_d6w3i8b5","arguments":"{\"loan\": \"e9h5x2m4\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-b6ec45362f29cb72","content":"It is renewed, with receipt k3q7v9f2."}],"tools":[{"type":"function","function":{"name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["The loan is renewed, with receipt k3q7v9f2."]}}
  response:
    turnproof:
      side: client
      notes:
        turn: 8
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-986ca6c0fabefcdb","object":"chat.completion","created":1798717267,"model":"granite-4.0-350m","choices":[{"index":0,"message":{"role":"assistant","content":"The loan is renewed, with receipt k3q7v9f2.","refusal":null,"audio":null,"function_call":null,"reasoning":null},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"routed_experts":null,"weight_versions":null}],"service_tier":null,"system_fingerprint":"vllm-0.35.0-7b6638aa","usage":{"prompt_tokens":282,"total_tokens":299,"completion_tokens":17,"completion_tokens_details":null},"prompt_logprobs":null,"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You lend the books of the library u1z6r4c8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"renew_d6w3i8b5\", \"description\": \"Renew the loan of a book.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"loan\": {\"type\": \"string\"}}, \"required\": [\"loan\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Renew my loan e9h5x2m4.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"renew_d6w3i8b5\", \"arguments\": {\"loan\": \"e9h5x2m4\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nIt is renewed, with receipt k3q7v9f2.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>","kv_transfer_params":null,"ec_transfer_params":null,"metrics":null}
version: 1
