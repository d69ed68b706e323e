interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You work at the parcel desk p7d2k5w8.","input":[{"type":"message","role":"user","content":"Where is parcel q8m3z6v1?"}],"tools":[{"type":"function","name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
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
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
        case: branch/strangers-at-once[responses-plain-resent]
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
        {"completed_at":1798613001,"created_at":1798613001,"id":"resp_8FBXNOqo16Da0AcCPkhaF2ZetBMZrcCJ","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"parcel\": \"q8m3z6v1\"}","call_id":"fc_7DxWtpuFdCexBiL0c2RliLcClZsZrWfp","name":"track_t4r9c1k6"}],"status":"completed","usage":{"input_tokens":215,"output_tokens":34,"total_tokens":249,"input_tokens_details":{"cached_tokens":214}}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You work at the parcel desk p7d2k5w8.","input":[{"type":"message","role":"user","content":"Where is parcel q8m3z6v1?"},{"type":"function_call","call_id":"fc_7DxWtpuFdCexBiL0c2RliLcClZsZrWfp","name":"track_t4r9c1k6","arguments":"{\"parcel\": \"q8m3z6v1\"}"},{"type":"function_call_output","call_id":"fc_7DxWtpuFdCexBiL0c2RliLcClZsZrWfp","output":"It lies in locker x5b9n2h7."}],"tools":[{"type":"function","name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798613022,"created_at":1798613022,"id":"resp_MJu7dH9CVrZZ127Vd5k6CXWiHVfJb0Gv","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Parcel q8m3z6v1 is located in locker x5b9n2h7."}],"id":"msg_tdRMII8Cbw8kRF0yX1AtYQUBo6EcsDSW","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":275,"output_tokens":23,"total_tokens":298,"input_tokens_details":{"cached_tokens":248}}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You are the teller of branch b3n8f6j2.","input":[{"type":"message","role":"user","content":"What is the balance of account w2y7u5d9?"}],"tools":[{"type":"function","name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798612992,"created_at":1798612992,"id":"resp_mJDBWvTA7bOIfO2ba7jwxSDQEJvJy5GY","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"account\": \"w2y7u5d9\"}","call_id":"fc_nbrZJccZ8vZDBz93iwL2qypzKIoKJ2gt","name":"balance_g9s4l7e3"}],"status":"completed","usage":{"input_tokens":219,"output_tokens":34,"total_tokens":253,"input_tokens_details":{"cached_tokens":218}}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You are the teller of branch b3n8f6j2.","input":[{"type":"message","role":"user","content":"What is the balance of account w2y7u5d9?"},{"type":"function_call","call_id":"fc_nbrZJccZ8vZDBz93iwL2qypzKIoKJ2gt","name":"balance_g9s4l7e3","arguments":"{\"account\": \"w2y7u5d9\"}"},{"type":"function_call_output","call_id":"fc_nbrZJccZ8vZDBz93iwL2qypzKIoKJ2gt","output":"It holds 40 euros, says statement r6c1p8t4."}],"tools":[{"type":"function","name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798613013,"created_at":1798613013,"id":"resp_90ks4kSOD1rLIcFV0InDVns92M26AzW5","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The balance in account w2y7u5d9 is 40 euros."}],"id":"msg_XlW8NtoQAYEP08GVwciLtXViC5eJmfjc","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":283,"output_tokens":18,"total_tokens":301,"input_tokens_details":{"cached_tokens":252}}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You book visits for the clinic m5v1a9q7.","input":[{"type":"message","role":"user","content":"Book a visit for patient f4k9j3s8."}],"tools":[{"type":"function","name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798612999,"created_at":1798612999,"id":"resp_cTTRMwEiCypets0oeHb3SUnuMNGkOvlE","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"patient\": \"f4k9j3s8\"}","call_id":"fc_m52K41J1Kg1dpnw4stYTpXmobRoTTKL8","name":"book_h8e2o6z3"}],"status":"completed","usage":{"input_tokens":217,"output_tokens":34,"total_tokens":251,"input_tokens_details":{"cached_tokens":216}}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You book visits for the clinic m5v1a9q7.","input":[{"type":"message","role":"user","content":"Book a visit for patient f4k9j3s8."},{"type":"function_call","call_id":"fc_m52K41J1Kg1dpnw4stYTpXmobRoTTKL8","name":"book_h8e2o6z3","arguments":"{\"patient\": \"f4k9j3s8\"}"},{"type":"function_call_output","call_id":"fc_m52K41J1Kg1dpnw4stYTpXmobRoTTKL8","output":"The visit is booked as n7t2g5y1."}],"tools":[{"type":"function","name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798613031,"created_at":1798613031,"id":"resp_MJT8D9rDiDxYQWcNcT0awYOjJ8eCifax","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Your visit for the patient has been booked as n7t2g5y1."}],"id":"msg_iDv4x7BygGiA0RFmZJIjeYZ5wzxVHG9N","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":278,"output_tokens":19,"total_tokens":297,"input_tokens_details":{"cached_tokens":250}}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You lend the books of the library u1z6r4c8.","input":[{"type":"message","role":"user","content":"Renew my loan e9h5x2m4."}],"tools":[{"type":"function","name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798613007,"created_at":1798613007,"id":"resp_gDRMZgxbYFdbZC5Meg4pU1lEihHfqGXt","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"loan\": \"e9h5x2m4\"}","call_id":"fc_c7WCKWOzoc1a0Nx98eIsRiCFz6iyE90i","name":"renew_d6w3i8b5"}],"status":"completed","usage":{"input_tokens":219,"output_tokens":35,"total_tokens":254,"input_tokens_details":{"cached_tokens":218}}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You lend the books of the library u1z6r4c8.","input":[{"type":"message","role":"user","content":"Renew my loan e9h5x2m4."},{"type":"function_call","call_id":"fc_c7WCKWOzoc1a0Nx98eIsRiCFz6iyE90i","name":"renew_d6w3i8b5","arguments":"{\"loan\": \"e9h5x2m4\"}"},{"type":"function_call_output","call_id":"fc_c7WCKWOzoc1a0Nx98eIsRiCFz6iyE90i","output":"It is renewed, with receipt k3q7v9f2."}],"tools":[{"type":"function","name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798613037,"created_at":1798613037,"id":"resp_ZB3YtQCchnOvpiKobdEtl8zBBRi99CjC","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Your loan has been renewed successfully. You will receive a receipt for the renewal."}],"id":"msg_AX1IijOySZlTa1Xewf4nRQe5xQFY4h7G","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":282,"output_tokens":17,"total_tokens":299,"input_tokens_details":{"cached_tokens":253}}}
version: 1
