interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You work at the parcel desk p7d2k5w8."},{"role":"user","content":"Where is parcel q8m3z6v1?"}],"tools":[{"type":"function","function":{"name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"track_t4r9c1k6\", \"arguments\": {\"parcel\": \"q8m3z6v1\"}}\n</tool_call>"]}}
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
        case: branch/strangers-at-once[chat-stream-resent]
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
        data: {"id":"chatcmpl-b46661754f75484e","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You work at the parcel desk p7d2k5w8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"track_t4r9c1k6\", \"description\": \"Find out where a parcel is.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"parcel\": {\"type\": \"string\"}}, \"required\": [\"parcel\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Where is parcel q8m3z6v1?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-b46661754f75484e","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-a1777dde43504989","type":"function","index":0,"function":{"name":"track_t4r9c1k6","arguments":"{\"parcel\": \"q8m3z6v1\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b46661754f75484e","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-b46661754f75484e","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":215,"total_tokens":249,"completion_tokens":34},"system_fingerprint":"vllm-0.35.0-7b6638aa"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You work at the parcel desk p7d2k5w8."},{"role":"user","content":"Where is parcel q8m3z6v1?"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-a1777dde43504989","type":"function","function":{"name":"track_t4r9c1k6","arguments":"{\"parcel\": \"q8m3z6v1\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-a1777dde43504989","content":"It lies in locker x5b9n2h7."}],"tools":[{"type":"function","function":{"name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["Your parcel is in locker x5b9n2h7."]}}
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
        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You work at the parcel desk p7d2k5w8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"track_t4r9c1k6\", \"description\": \"Find out where a parcel is.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"parcel\": {\"type\": \"string\"}}, \"required\": [\"parcel\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Where is parcel q8m3z6v1?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"track_t4r9c1k6\", \"arguments\": {\"parcel\": \"q8m3z6v1\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nIt lies in locker x5b9n2h7.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"Your"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" parcel"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" in"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" locker"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" x"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"5"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"b"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"9"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"h"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"7"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-902499d23fa6bce2","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":275,"total_tokens":290,"completion_tokens":15},"system_fingerprint":"vllm-0.35.0-7b6638aa"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are the teller of branch b3n8f6j2."},{"role":"user","content":"What is the balance of account w2y7u5d9?"}],"tools":[{"type":"function","function":{"name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"balance_g9s4l7e3\", \"arguments\": {\"account\": \"w2y7u5d9\"}}\n</tool_call>"]}}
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
        data: {"id":"chatcmpl-a9a2362aae762e12","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are the teller of branch b3n8f6j2.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"balance_g9s4l7e3\", \"description\": \"Get the balance of an account.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"account\": {\"type\": \"string\"}}, \"required\": [\"account\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the balance of account w2y7u5d9?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-a9a2362aae762e12","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-b086d9dcfe9ab15c","type":"function","index":0,"function":{"name":"balance_g9s4l7e3","arguments":"{\"account\": \"w2y7u5d9\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a9a2362aae762e12","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a9a2362aae762e12","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":219,"total_tokens":253,"completion_tokens":34},"system_fingerprint":"vllm-0.35.0-7b6638aa"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are the teller of branch b3n8f6j2."},{"role":"user","content":"What is the balance of account w2y7u5d9?"},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-b086d9dcfe9ab15c","type":"function","function":{"name":"balance_g9s4l7e3","arguments":"{\"account\": \"w2y7u5d9\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-b086d9dcfe9ab15c","content":"It holds 40 euros, says statement r6c1p8t4."}],"tools":[{"type":"function","function":{"name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["Statement r6c1p8t4 shows 40 euros."]}}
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
        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You are the teller of branch b3n8f6j2.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"balance_g9s4l7e3\", \"description\": \"Get the balance of an account.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"account\": {\"type\": \"string\"}}, \"required\": [\"account\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>What is the balance of account w2y7u5d9?<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"balance_g9s4l7e3\", \"arguments\": {\"account\": \"w2y7u5d9\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nIt holds 40 euros, says statement r6c1p8t4.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"St"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"atement"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" r"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"6"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"c"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"p"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"8"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"t"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"4"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" shows"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" "},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"40"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" euros"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9fcb57d14520209d","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":283,"total_tokens":299,"completion_tokens":16},"system_fingerprint":"vllm-0.35.0-7b6638aa"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You book visits for the clinic m5v1a9q7."},{"role":"user","content":"Book a visit for patient f4k9j3s8."}],"tools":[{"type":"function","function":{"name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"book_h8e2o6z3\", \"arguments\": {\"patient\": \"f4k9j3s8\"}}\n</tool_call>"]}}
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
        data: {"id":"chatcmpl-ab6ff81f665f5d63","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You book visits for the clinic m5v1a9q7.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"book_h8e2o6z3\", \"description\": \"Book a visit for a patient.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"patient\": {\"type\": \"string\"}}, \"required\": [\"patient\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Book a visit for patient f4k9j3s8.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-ab6ff81f665f5d63","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-80be83a190a54470","type":"function","index":0,"function":{"name":"book_h8e2o6z3","arguments":"{\"patient\": \"f4k9j3s8\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-ab6ff81f665f5d63","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-ab6ff81f665f5d63","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":217,"total_tokens":251,"completion_tokens":34},"system_fingerprint":"vllm-0.35.0-7b6638aa"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You book visits for the clinic m5v1a9q7."},{"role":"user","content":"Book a visit for patient f4k9j3s8."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-80be83a190a54470","type":"function","function":{"name":"book_h8e2o6z3","arguments":"{\"patient\": \"f4k9j3s8\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-80be83a190a54470","content":"The visit is booked as n7t2g5y1."}],"tools":[{"type":"function","function":{"name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["Your visit is booked as n7t2g5y1."]}}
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
        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You book visits for the clinic m5v1a9q7.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"book_h8e2o6z3\", \"description\": \"Book a visit for a patient.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"patient\": {\"type\": \"string\"}}, \"required\": [\"patient\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Book a visit for patient f4k9j3s8.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"book_h8e2o6z3\", \"arguments\": {\"patient\": \"f4k9j3s8\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nThe visit is booked as n7t2g5y1.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"Your"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" visit"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" booked"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" as"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" n"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"7"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"t"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"g"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"5"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"y"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"1"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-92df023163f6aa32","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":278,"total_tokens":293,"completion_tokens":15},"system_fingerprint":"vllm-0.35.0-7b6638aa"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You lend the books of the library u1z6r4c8."},{"role":"user","content":"Renew my loan e9h5x2m4."}],"tools":[{"type":"function","function":{"name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["<tool_call>\n{\"name\": \"renew_d6w3i8b5\", \"arguments\": {\"loan\": \"e9h5x2m4\"}}\n</tool_call>"]}}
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
        data: {"id":"chatcmpl-a177743446088806","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You lend the books of the library u1z6r4c8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"renew_d6w3i8b5\", \"description\": \"Renew the loan of a book.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"loan\": {\"type\": \"string\"}}, \"required\": [\"loan\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Renew my loan e9h5x2m4.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-a177743446088806","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":null,"tool_calls":[{"id":"chatcmpl-tool-b09d2ba134feaf2a","type":"function","index":0,"function":{"name":"renew_d6w3i8b5","arguments":"{\"loan\": \"e9h5x2m4\"}"}}]},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a177743446088806","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"tool_calls","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-a177743446088806","object":"chat.completion.chunk","created":1798717171,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":219,"total_tokens":254,"completion_tokens":35},"system_fingerprint":"vllm-0.35.0-7b6638aa"}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You lend the books of the library u1z6r4c8."},{"role":"user","content":"Renew my loan e9h5x2m4."},{"role":"assistant","content":null,"tool_calls":[{"id":"chatcmpl-tool-b09d2ba134feaf2a","type":"function","function":{"name":"renew_d6w3i8b5","arguments":"{\"loan\": \"e9h5x2m4\"}"}}]},{"role":"tool","tool_call_id":"chatcmpl-tool-b09d2ba134feaf2a","content":"It is renewed, with receipt k3q7v9f2."}],"tools":[{"type":"function","function":{"name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0,"return_prompt_text":true,"structured_outputs":{"choice":["The loan is renewed, with receipt k3q7v9f2."]}}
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
        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"role":"assistant","content":""},"logprobs":null,"finish_reason":null}],"prompt_token_ids":null,"prompt_text":"<|start_of_role|>system<|end_of_role|>You lend the books of the library u1z6r4c8.\n\nYou are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"renew_d6w3i8b5\", \"description\": \"Renew the loan of a book.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"loan\": {\"type\": \"string\"}}, \"required\": [\"loan\"]}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Renew my loan e9h5x2m4.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"renew_d6w3i8b5\", \"arguments\": {\"loan\": \"e9h5x2m4\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nIt is renewed, with receipt k3q7v9f2.\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"The"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" loan"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" is"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" renewed"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":","},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" with"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" receipt"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":" k"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"3"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"q"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"7"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"v"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"9"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"f"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"2"},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{"content":"."},"logprobs":null,"finish_reason":null,"token_ids":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[{"index":0,"delta":{},"logprobs":null,"finish_reason":"stop","stop_reason":null,"token_ids":null,"weight_versions":null}],"kv_transfer_params":null}

        data: {"id":"chatcmpl-9871599659b8c5c7","object":"chat.completion.chunk","created":1798717245,"model":"granite-4.0-350m","choices":[],"usage":{"prompt_tokens":282,"total_tokens":299,"completion_tokens":17},"system_fingerprint":"vllm-0.35.0-7b6638aa"}

        data: [DONE]

version: 1
