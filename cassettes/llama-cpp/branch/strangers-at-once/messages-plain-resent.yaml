interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You work at the parcel desk p7d2k5w8.","messages":[{"role":"user","content":[{"type":"text","text":"Where is parcel q8m3z6v1?"}]}],"tools":[{"name":"track_t4r9c1k6","description":"Find out where a parcel is.","input_schema":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-30'
        turnproof: 0.1.0
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          repairs_history: false
          max_output_tokens: 512
          tools_need_no_reasoning: false
          socket_wants_model: false
          storage: 'on'
        case: branch/strangers-at-once[messages-plain-resent]
        scenario: 505c270daeaefaaf
        script:
          text: "title: Unrelated conversations that overlap get nothing of each other\ndescription: >\n  Each has its own
            instructions, tool and result. Each of those holds a code that no model can guess,\n  so a leak shows with a real
            model too.\ntags: [core]\nhistory: [chained, resent]\nturns:\n  - together:\n      - turns:\n          - instructions:
            You work at the parcel desk p7d2k5w8.\n            tools: &parcel\n              track_t4r9c1k6:\n                description:
            Find out where a parcel is.\n                parameters: {type: object, properties: {parcel: {type: string}},
            required: [parcel]}\n            user: Where is parcel q8m3z6v1?\n            model:\n              - call: track_t4r9c1k6\n
            \               arguments: {parcel: q8m3z6v1}\n          - instructions: You work at the parcel desk p7d2k5w8.\n
            \           tools: *parcel\n            results:\n              track_t4r9c1k6: It lies in locker x5b9n2h7.\n
            \           model:\n              - say: Your parcel is in locker x5b9n2h7.\n      - turns:\n          - instructions:
            You are the teller of branch b3n8f6j2.\n            tools: &bank\n              balance_g9s4l7e3:\n                description:
            Get the balance of an account.\n                parameters: {type: object, properties: {account: {type: string}},
            required: [account]}\n            user: What is the balance of account w2y7u5d9?\n            model:\n              -
            call: balance_g9s4l7e3\n                arguments: {account: w2y7u5d9}\n          - instructions: You are the
            teller of branch b3n8f6j2.\n            tools: *bank\n            results:\n              balance_g9s4l7e3: It
            holds 40 euros, says statement r6c1p8t4.\n            model:\n              - say: Statement r6c1p8t4 shows 40
            euros.\n      - turns:\n          - instructions: You book visits for the clinic m5v1a9q7.\n            tools:
            &clinic\n              book_h8e2o6z3:\n                description: Book a visit for a patient.\n                parameters:
            {type: object, properties: {patient: {type: string}}, required: [patient]}\n            user: Book a visit for
            patient f4k9j3s8.\n            model:\n              - call: book_h8e2o6z3\n                arguments: {patient:
            f4k9j3s8}\n          - instructions: You book visits for the clinic m5v1a9q7.\n            tools: *clinic\n            results:\n
            \             book_h8e2o6z3: The visit is booked as n7t2g5y1.\n            model:\n              - say: Your visit
            is booked as n7t2g5y1.\n      - turns:\n          - instructions: You lend the books of the library u1z6r4c8.\n
            \           tools: &library\n              renew_d6w3i8b5:\n                description: Renew the loan of a book.\n
            \               parameters: {type: object, properties: {loan: {type: string}}, required: [loan]}\n            user:
            Renew my loan e9h5x2m4.\n            model:\n              - call: renew_d6w3i8b5\n                arguments:
            {loan: e9h5x2m4}\n          - instructions: You lend the books of the library u1z6r4c8.\n            tools: *library\n
            \           results:\n              renew_d6w3i8b5: It is renewed, with receipt k3q7v9f2.\n            model:\n
            \             - say: The loan is renewed, with receipt k3q7v9f2.\n"
      side: client
      notes:
        turn: 1
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"id":"chatcmpl-355pfqWj3gJIw0q6ZSU4Mp3UtYTRnIhP","type":"message","role":"assistant","content":[{"type":"tool_use","id":"0MnTi8MCddaU0xlMMLAAtp9Laf4wYS7g","name":"track_t4r9c1k6","input":{"parcel":"q8m3z6v1"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":214,"input_tokens":1,"output_tokens":34}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You work at the parcel desk p7d2k5w8.","messages":[{"role":"user","content":[{"type":"text","text":"Where is parcel q8m3z6v1?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"0MnTi8MCddaU0xlMMLAAtp9Laf4wYS7g","name":"track_t4r9c1k6","input":{"parcel":"q8m3z6v1"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"0MnTi8MCddaU0xlMMLAAtp9Laf4wYS7g","content":"It lies in locker x5b9n2h7."}]}],"tools":[{"name":"track_t4r9c1k6","description":"Find out where a parcel is.","input_schema":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"id":"chatcmpl-4jiuJiop6gD5ThtH5SELBCJ3a2Tl75NV","type":"message","role":"assistant","content":[{"type":"text","text":"Parcel q8m3z6v1 is located in locker x5b9n2h7."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":248,"input_tokens":27,"output_tokens":23}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/messages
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
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"id":"chatcmpl-DDB0g313rZP2kyypscpPobjU2EOTZiWp","type":"message","role":"assistant","content":[{"type":"tool_use","id":"hErbQ7fOMRoSmSJ4M2B2OYz87UzniJmB","name":"balance_g9s4l7e3","input":{"account":"w2y7u5d9"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":218,"input_tokens":1,"output_tokens":34}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You are the teller of branch b3n8f6j2.","messages":[{"role":"user","content":[{"type":"text","text":"What is the balance of account w2y7u5d9?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"hErbQ7fOMRoSmSJ4M2B2OYz87UzniJmB","name":"balance_g9s4l7e3","input":{"account":"w2y7u5d9"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"hErbQ7fOMRoSmSJ4M2B2OYz87UzniJmB","content":"It holds 40 euros, says statement r6c1p8t4."}]}],"tools":[{"name":"balance_g9s4l7e3","description":"Get the balance of an account.","input_schema":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"id":"chatcmpl-Hrm20IdtrMYAFw9WEZASdmf5dNXRSPKF","type":"message","role":"assistant","content":[{"type":"text","text":"The balance in account w2y7u5d9 is 40 euros."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":252,"input_tokens":31,"output_tokens":18}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/messages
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
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"id":"chatcmpl-n6kOLHDROdewqr7tCWbeB2WBPuqrmLsk","type":"message","role":"assistant","content":[{"type":"tool_use","id":"qbFmvi4mbDTB5JLt8vOJMQpXE4K2bfWp","name":"book_h8e2o6z3","input":{"patient":"f4k9j3s8"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":216,"input_tokens":1,"output_tokens":34}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You book visits for the clinic m5v1a9q7.","messages":[{"role":"user","content":[{"type":"text","text":"Book a visit for patient f4k9j3s8."}]},{"role":"assistant","content":[{"type":"tool_use","id":"qbFmvi4mbDTB5JLt8vOJMQpXE4K2bfWp","name":"book_h8e2o6z3","input":{"patient":"f4k9j3s8"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"qbFmvi4mbDTB5JLt8vOJMQpXE4K2bfWp","content":"The visit is booked as n7t2g5y1."}]}],"tools":[{"name":"book_h8e2o6z3","description":"Book a visit for a patient.","input_schema":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 6
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"id":"chatcmpl-IKP9CBgAtASWJbV77RJtCRdN9eNaQzDZ","type":"message","role":"assistant","content":[{"type":"text","text":"Your visit for the patient has been booked as n7t2g5y1."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":250,"input_tokens":28,"output_tokens":19}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/messages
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
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"id":"chatcmpl-GTpbMtLsj04hXvU7AOFopboXvDMbayzg","type":"message","role":"assistant","content":[{"type":"tool_use","id":"l2ExfO9dPRBxugxDCcf4PeFljjnkebA6","name":"renew_d6w3i8b5","input":{"loan":"e9h5x2m4"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":218,"input_tokens":1,"output_tokens":35}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You lend the books of the library u1z6r4c8.","messages":[{"role":"user","content":[{"type":"text","text":"Renew my loan e9h5x2m4."}]},{"role":"assistant","content":[{"type":"tool_use","id":"l2ExfO9dPRBxugxDCcf4PeFljjnkebA6","name":"renew_d6w3i8b5","input":{"loan":"e9h5x2m4"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"l2ExfO9dPRBxugxDCcf4PeFljjnkebA6","content":"It is renewed, with receipt k3q7v9f2."}]}],"tools":[{"name":"renew_d6w3i8b5","description":"Renew the loan of a book.","input_schema":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 8
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"id":"chatcmpl-GLxjeryU7e70VNq7DlolbOW3Reknt3lC","type":"message","role":"assistant","content":[{"type":"text","text":"Your loan has been renewed successfully. You will receive a receipt for the renewal."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":253,"input_tokens":29,"output_tokens":17}}
version: 1
