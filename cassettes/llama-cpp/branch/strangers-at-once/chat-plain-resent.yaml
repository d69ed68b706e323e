interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You work at the parcel desk p7d2k5w8."},{"role":"user","content":"Where is parcel q8m3z6v1?"}],"tools":[{"type":"function","function":{"name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        case: branch/strangers-at-once[chat-plain-resent]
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"track_t4r9c1k6","arguments":"{\"parcel\": \"q8m3z6v1\"}"},"id":"a3fB9gAI8AjyPMejJrsceaF4E9IY6zJW"}]}}],"created":1798613070,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":34,"prompt_tokens":215,"total_tokens":249,"prompt_tokens_details":{"cached_tokens":214}},"id":"chatcmpl-hpIFEPpdQDX6PPXrYuhEhfxu3FV5zWtV","timings":{"cache_n":214,"prompt_n":1,"prompt_ms":118.065,"prompt_per_token_ms":118.065,"prompt_per_second":8.469910642442722,"predicted_n":34,"predicted_ms":3542.164,"predicted_per_token_ms":104.18129411764707,"predicted_per_second":9.598652123391236}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You work at the parcel desk p7d2k5w8."},{"role":"user","content":"Where is parcel q8m3z6v1?"},{"role":"assistant","content":null,"tool_calls":[{"id":"a3fB9gAI8AjyPMejJrsceaF4E9IY6zJW","type":"function","function":{"name":"track_t4r9c1k6","arguments":"{\"parcel\": \"q8m3z6v1\"}"}}]},{"role":"tool","tool_call_id":"a3fB9gAI8AjyPMejJrsceaF4E9IY6zJW","content":"It lies in locker x5b9n2h7."}],"tools":[{"type":"function","function":{"name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Parcel q8m3z6v1 is located in locker x5b9n2h7."}}],"created":1798613106,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":23,"prompt_tokens":275,"total_tokens":298,"prompt_tokens_details":{"cached_tokens":248}},"id":"chatcmpl-OMnF9rYpxQYOdtt2nqjoryiJcvKDjQ8N","timings":{"cache_n":248,"prompt_n":27,"prompt_ms":1521.118,"prompt_per_token_ms":56.3377037037037,"prompt_per_second":17.750102227440607,"predicted_n":23,"predicted_ms":2858.349,"predicted_per_token_ms":124.27604347826087,"predicted_per_second":8.046603126490151}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are the teller of branch b3n8f6j2."},{"role":"user","content":"What is the balance of account w2y7u5d9?"}],"tools":[{"type":"function","function":{"name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"balance_g9s4l7e3","arguments":"{\"account\": \"w2y7u5d9\"}"},"id":"UwjVxNGQ6oozP10vMF6KVwHL99JaM7oL"}]}}],"created":1798613083,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":34,"prompt_tokens":219,"total_tokens":253,"prompt_tokens_details":{"cached_tokens":218}},"id":"chatcmpl-KOgE0lb42Wsye5zqPFC6Q81J4A6uzbg7","timings":{"cache_n":218,"prompt_n":1,"prompt_ms":157.697,"prompt_per_token_ms":157.697,"prompt_per_second":6.341274723044826,"predicted_n":34,"predicted_ms":5713.88,"predicted_per_token_ms":168.05529411764707,"predicted_per_second":5.95042247999608}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are the teller of branch b3n8f6j2."},{"role":"user","content":"What is the balance of account w2y7u5d9?"},{"role":"assistant","content":null,"tool_calls":[{"id":"UwjVxNGQ6oozP10vMF6KVwHL99JaM7oL","type":"function","function":{"name":"balance_g9s4l7e3","arguments":"{\"account\": \"w2y7u5d9\"}"}}]},{"role":"tool","tool_call_id":"UwjVxNGQ6oozP10vMF6KVwHL99JaM7oL","content":"It holds 40 euros, says statement r6c1p8t4."}],"tools":[{"type":"function","function":{"name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The balance in account w2y7u5d9 is 40 euros."}}],"created":1798613091,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":18,"prompt_tokens":283,"total_tokens":301,"prompt_tokens_details":{"cached_tokens":252}},"id":"chatcmpl-XWn1T29AFqxPlQosA0gU3z7Pj4ZUD5o9","timings":{"cache_n":252,"prompt_n":31,"prompt_ms":1734.81,"prompt_per_token_ms":55.961612903225806,"prompt_per_second":17.869392037168335,"predicted_n":18,"predicted_ms":1400.942,"predicted_per_token_ms":77.83011111111111,"predicted_per_second":12.848497653721568}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You book visits for the clinic m5v1a9q7."},{"role":"user","content":"Book a visit for patient f4k9j3s8."}],"tools":[{"type":"function","function":{"name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"book_h8e2o6z3","arguments":"{\"patient\": \"f4k9j3s8\"}"},"id":"7nCeft3vUsT8vOg0fBQXVDI5OxjrgFij"}]}}],"created":1798613077,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":34,"prompt_tokens":217,"total_tokens":251,"prompt_tokens_details":{"cached_tokens":216}},"id":"chatcmpl-2gKr4FFFoweHk9yHWC9lSxwYgw6kOxha","timings":{"cache_n":216,"prompt_n":1,"prompt_ms":115.554,"prompt_per_token_ms":115.554,"prompt_per_second":8.653962649497204,"predicted_n":34,"predicted_ms":6152.824,"predicted_per_token_ms":180.96541176470586,"predicted_per_second":5.525917854955709}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You book visits for the clinic m5v1a9q7."},{"role":"user","content":"Book a visit for patient f4k9j3s8."},{"role":"assistant","content":null,"tool_calls":[{"id":"7nCeft3vUsT8vOg0fBQXVDI5OxjrgFij","type":"function","function":{"name":"book_h8e2o6z3","arguments":"{\"patient\": \"f4k9j3s8\"}"}}]},{"role":"tool","tool_call_id":"7nCeft3vUsT8vOg0fBQXVDI5OxjrgFij","content":"The visit is booked as n7t2g5y1."}],"tools":[{"type":"function","function":{"name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Your visit for the patient has been booked as n7t2g5y1."}}],"created":1798613102,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":19,"prompt_tokens":278,"total_tokens":297,"prompt_tokens_details":{"cached_tokens":250}},"id":"chatcmpl-pV8JQfUNah1LzwDtCOXooABfc37BYh6u","timings":{"cache_n":250,"prompt_n":28,"prompt_ms":3208.109,"prompt_per_token_ms":114.57532142857143,"prompt_per_second":8.727882998987878,"predicted_n":19,"predicted_ms":3191.907,"predicted_per_token_ms":167.9951052631579,"predicted_per_second":5.952554382066896}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You lend the books of the library u1z6r4c8."},{"role":"user","content":"Renew my loan e9h5x2m4."}],"tools":[{"type":"function","function":{"name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"renew_d6w3i8b5","arguments":"{\"loan\": \"e9h5x2m4\"}"},"id":"60WqQOkdHJoSwPGTDQKi67QTBN7NmIV5"}]}}],"created":1798613087,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":35,"prompt_tokens":219,"total_tokens":254,"prompt_tokens_details":{"cached_tokens":218}},"id":"chatcmpl-ppxikxwJEIjXuKVLz3yP4xemZNglzQ86","timings":{"cache_n":218,"prompt_n":1,"prompt_ms":151.996,"prompt_per_token_ms":151.996,"prompt_per_second":6.5791205031711355,"predicted_n":35,"predicted_ms":4744.82,"predicted_per_token_ms":135.5662857142857,"predicted_per_second":7.376465282139259}}
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You lend the books of the library u1z6r4c8."},{"role":"user","content":"Renew my loan e9h5x2m4."},{"role":"assistant","content":null,"tool_calls":[{"id":"60WqQOkdHJoSwPGTDQKi67QTBN7NmIV5","type":"function","function":{"name":"renew_d6w3i8b5","arguments":"{\"loan\": \"e9h5x2m4\"}"}}]},{"role":"tool","tool_call_id":"60WqQOkdHJoSwPGTDQKi67QTBN7NmIV5","content":"It is renewed, with receipt k3q7v9f2."}],"tools":[{"type":"function","function":{"name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"Your loan has been renewed successfully. You will receive a receipt for the renewal."}}],"created":1798613095,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":17,"prompt_tokens":282,"total_tokens":299,"prompt_tokens_details":{"cached_tokens":253}},"id":"chatcmpl-myd2LjTKC5jrw8r4QUdt0eFzCgTvKxUY","timings":{"cache_n":253,"prompt_n":29,"prompt_ms":1621.665,"prompt_per_token_ms":55.91948275862069,"prompt_per_second":17.882854966962967,"predicted_n":17,"predicted_ms":3283.955,"predicted_per_token_ms":193.17382352941175,"predicted_per_second":5.1766848205898075}}
version: 1
