interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You work at the parcel desk p7d2k5w8.","messages":[{"role":"user","content":[{"type":"text","text":"Where is parcel q8m3z6v1?"}]}],"tools":[{"name":"track_t4r9c1k6","description":"Find out where a parcel is.","input_schema":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
          padding_tokens: 53
          tools_need_no_reasoning: false
          socket_wants_model: false
          storage: 'on'
        case: branch/strangers-at-once[messages-plain-resent]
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
        {"id":"chatcmpl-9746a0285a6bd7b5","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9e5cba4af5a998cb","name":"track_t4r9c1k6","input":{"parcel":"q8m3z6v1"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":215,"output_tokens":34}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You work at the parcel desk p7d2k5w8.","messages":[{"role":"user","content":[{"type":"text","text":"Where is parcel q8m3z6v1?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9e5cba4af5a998cb","name":"track_t4r9c1k6","input":{"parcel":"q8m3z6v1"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9e5cba4af5a998cb","content":"It lies in locker x5b9n2h7."}]}],"tools":[{"name":"track_t4r9c1k6","description":"Find out where a parcel is.","input_schema":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-bba765ffa216c3f5","type":"message","role":"assistant","content":[{"type":"text","text":"The parcel you provided is located in locker x5b9n2h7."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":275,"output_tokens":18}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You are the teller of branch b3n8f6j2.","messages":[{"role":"user","content":[{"type":"text","text":"What is the balance of account w2y7u5d9?"}]}],"tools":[{"name":"balance_g9s4l7e3","description":"Get the balance of an account.","input_schema":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-b03efe7698c1b220","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-ba9441389c165e71","name":"balance_g9s4l7e3","input":{"account":"w2y7u5d9"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":219,"output_tokens":34}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You are the teller of branch b3n8f6j2.","messages":[{"role":"user","content":[{"type":"text","text":"What is the balance of account w2y7u5d9?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-ba9441389c165e71","name":"balance_g9s4l7e3","input":{"account":"w2y7u5d9"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-ba9441389c165e71","content":"It holds 40 euros, says statement r6c1p8t4."}]}],"tools":[{"name":"balance_g9s4l7e3","description":"Get the balance of an account.","input_schema":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-a32b789390d581a4","type":"message","role":"assistant","content":[{"type":"text","text":"The balance in account w2y7u5d9 is 40 euros."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":283,"output_tokens":18}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You book visits for the clinic m5v1a9q7.","messages":[{"role":"user","content":[{"type":"text","text":"Book a visit for patient f4k9j3s8."}]}],"tools":[{"name":"book_h8e2o6z3","description":"Book a visit for a patient.","input_schema":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-a4b0d286cb68c09e","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-966948e5f3eb37bc","name":"book_h8e2o6z3","input":{"patient":"f4k9j3s8"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":217,"output_tokens":34}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You book visits for the clinic m5v1a9q7.","messages":[{"role":"user","content":[{"type":"text","text":"Book a visit for patient f4k9j3s8."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-966948e5f3eb37bc","name":"book_h8e2o6z3","input":{"patient":"f4k9j3s8"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-966948e5f3eb37bc","content":"The visit is booked as n7t2g5y1."}]}],"tools":[{"name":"book_h8e2o6z3","description":"Book a visit for a patient.","input_schema":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-bb20f83620e969c5","type":"message","role":"assistant","content":[{"type":"text","text":"Your visit for the patient has been booked as n7t2g5y1."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":278,"output_tokens":19}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You lend the books of the library u1z6r4c8.","messages":[{"role":"user","content":[{"type":"text","text":"Renew my loan e9h5x2m4."}]}],"tools":[{"name":"renew_d6w3i8b5","description":"Renew the loan of a book.","input_schema":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-8e2682fbdc6978f0","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9a13e6949b12fa27","name":"renew_d6w3i8b5","input":{"loan":"e9h5x2m4"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":219,"output_tokens":35}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You lend the books of the library u1z6r4c8.","messages":[{"role":"user","content":[{"type":"text","text":"Renew my loan e9h5x2m4."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9a13e6949b12fa27","name":"renew_d6w3i8b5","input":{"loan":"e9h5x2m4"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9a13e6949b12fa27","content":"It is renewed, with receipt k3q7v9f2."}]}],"tools":[{"name":"renew_d6w3i8b5","description":"Renew the loan of a book.","input_schema":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-9d308a5d0f54709c","type":"message","role":"assistant","content":[{"type":"text","text":"Your loan has been renewed successfully. You will receive a receipt for the renewal."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":282,"output_tokens":17}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You are the teller of branch b3n8f6j2.","messages":[{"role":"user","content":[{"type":"text","text":"What is the balance of account w2y7u5d9?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-ba9441389c165e71","name":"balance_g9s4l7e3","input":{"account":"w2y7u5d9"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-ba9441389c165e71","content":"It holds 40 euros, says statement r6c1p8t4."}]}],"tools":[{"name":"balance_g9s4l7e3","description":"Get the balance of an account.","input_schema":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}],"max_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
        aside: true
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-9225e7d95c9f78cc","type":"message","role":"assistant","content":[{"type":"text","text":"The balance in account w2y7u5d9 is 40 euros"}],"model":"granite-4.0-350m","stop_reason":"max_tokens","usage":{"input_tokens":283,"output_tokens":16}}
- request:
    method: POST
    uri: http://127.0.0.1:18700/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You are the teller of branch b3n8f6j2. padding_end_632600 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket","messages":[{"role":"user","content":[{"type":"text","text":"What is the balance of account w2y7u5d9? padding_end_632600 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-ba9441389c165e71","name":"balance_g9s4l7e3","input":{"account":"w2y7u5d9 padding_end_632600 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-ba9441389c165e71","content":"It holds 40 euros, says statement r6c1p8t4. padding_end_632600 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"}]}],"tools":[{"name":"balance_g9s4l7e3","description":"Get the balance of an account. padding_end_632600 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket","input_schema":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}],"max_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
        aside: true
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-a5cdf816cb421262","type":"message","role":"assistant","content":[{"type":"text","text":"The balance of account w2y7u5d9 is 40 euros"}],"model":"granite-4.0-350m","stop_reason":"max_tokens","usage":{"input_tokens":551,"output_tokens":16}}
version: 1
