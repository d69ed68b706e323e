interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You work at the parcel desk p7d2k5w8.","input":[{"type":"message","role":"user","content":"Where is parcel q8m3z6v1?"}],"tools":[{"type":"function","name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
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
        case: branch/strangers-at-once[responses-stream-resent]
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
      chunks: 328 384 164 168 2x165 8x163 165 736
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_lwzMB3W4LcwSSxpBipEf9sQl9NHOtu0W","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_lwzMB3W4LcwSSxpBipEf9sQl9NHOtu0W","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a","name":"track_t4r9c1k6","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"parcel","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"q","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"m","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"3","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"z","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"6","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"v","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"parcel\": \"q8m3z6v1\"}","call_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a","name":"track_t4r9c1k6"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_lwzMB3W4LcwSSxpBipEf9sQl9NHOtu0W","object":"response","created_at":1798612913,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"parcel\": \"q8m3z6v1\"}","call_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a","name":"track_t4r9c1k6"}],"usage":{"input_tokens":215,"output_tokens":34,"total_tokens":249,"input_tokens_details":{"cached_tokens":4}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You work at the parcel desk p7d2k5w8.","input":[{"type":"message","role":"user","content":"Where is parcel q8m3z6v1?"},{"type":"function_call","call_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a","name":"track_t4r9c1k6","arguments":"{\"parcel\": \"q8m3z6v1\"}"},{"type":"function_call_output","call_id":"fc_L0Gn2Cpt8c8895WW8opIBkQ21EZej65a","output":"It lies in locker x5b9n2h7."}],"tools":[{"type":"function","name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 847 141 7x140 142 147 142 146 141 8x140 1297
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_HE7UnfpCNzuVVGKunldg7oREz2K5OURo","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_HE7UnfpCNzuVVGKunldg7oREz2K5OURo","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"Parcel"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":" q"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"8"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"m"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"3"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"z"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"6"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"v"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":" located"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":" locker"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":" x"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"b"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"h"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","text":"Parcel q8m3z6v1 is located in locker x5b9n2h7."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Parcel q8m3z6v1 is located in locker x5b9n2h7."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Parcel q8m3z6v1 is located in locker x5b9n2h7."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_HE7UnfpCNzuVVGKunldg7oREz2K5OURo","object":"response","created_at":1798612981,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_mN6BnOy8o2WbXe0JBksNwA0TRZDIRVqK","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Parcel q8m3z6v1 is located in locker x5b9n2h7."}],"role":"assistant"}],"usage":{"input_tokens":275,"output_tokens":23,"total_tokens":298,"input_tokens_details":{"cached_tokens":248}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You are the teller of branch b3n8f6j2.","input":[{"type":"message","role":"user","content":"What is the balance of account w2y7u5d9?"}],"tools":[{"type":"function","name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 328 386 164 169 2x165 8x163 165 742
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_1aJ8zynifyySxohnD1tdBCttIOfij8Rc","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_1aJ8zynifyySxohnD1tdBCttIOfij8Rc","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES","name":"balance_g9s4l7e3","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"account","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"w","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"2","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"y","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"7","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"u","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"5","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"d","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"account\": \"w2y7u5d9\"}","call_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES","name":"balance_g9s4l7e3"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_1aJ8zynifyySxohnD1tdBCttIOfij8Rc","object":"response","created_at":1798612906,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"account\": \"w2y7u5d9\"}","call_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES","name":"balance_g9s4l7e3"}],"usage":{"input_tokens":219,"output_tokens":34,"total_tokens":253,"input_tokens_details":{"cached_tokens":5}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You are the teller of branch b3n8f6j2.","input":[{"type":"message","role":"user","content":"What is the balance of account w2y7u5d9?"},{"type":"function_call","call_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES","name":"balance_g9s4l7e3","arguments":"{\"account\": \"w2y7u5d9\"}"},{"type":"function_call_output","call_id":"fc_Xzm5XibowlkwQ86peu5R6kWnbuyROAES","output":"It holds 40 euros, says statement r6c1p8t4."}],"tools":[{"type":"function","name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
      chunks: 844 147 142 147 141 7x140 142 140 141 145 140 1289
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_jTcTdf8HJEg1JbLZwJbq7h9euObA0YNo","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_jTcTdf8HJEg1JbLZwJbq7h9euObA0YNo","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":" balance"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":" account"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":" w"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":"y"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":"u"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":"d"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":"9"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":"40"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":" euros"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","text":"The balance in account w2y7u5d9 is 40 euros."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The balance in account w2y7u5d9 is 40 euros."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The balance in account w2y7u5d9 is 40 euros."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_jTcTdf8HJEg1JbLZwJbq7h9euObA0YNo","object":"response","created_at":1798612966,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_smAYvMzKgmZLhfcFlwjsDjypwdOGHFiK","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The balance in account w2y7u5d9 is 40 euros."}],"role":"assistant"}],"usage":{"input_tokens":283,"output_tokens":18,"total_tokens":301,"input_tokens_details":{"cached_tokens":252}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You book visits for the clinic m5v1a9q7.","input":[{"type":"message","role":"user","content":"Book a visit for patient f4k9j3s8."}],"tools":[{"type":"function","name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
      chunks: 328 383 164 169 2x165 8x163 165 736
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_eYu1MoLKuLYUcKvSmXXsEo8QIU3eaVWt","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_eYu1MoLKuLYUcKvSmXXsEo8QIU3eaVWt","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo","name":"book_h8e2o6z3","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"patient","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"f","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"4","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"k","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"j","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"3","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"s","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"patient\": \"f4k9j3s8\"}","call_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo","name":"book_h8e2o6z3"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_eYu1MoLKuLYUcKvSmXXsEo8QIU3eaVWt","object":"response","created_at":1798612932,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"patient\": \"f4k9j3s8\"}","call_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo","name":"book_h8e2o6z3"}],"usage":{"input_tokens":217,"output_tokens":34,"total_tokens":251,"input_tokens_details":{"cached_tokens":4}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You book visits for the clinic m5v1a9q7.","input":[{"type":"message","role":"user","content":"Book a visit for patient f4k9j3s8."},{"type":"function_call","call_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo","name":"book_h8e2o6z3","arguments":"{\"patient\": \"f4k9j3s8\"}"},{"type":"function_call_output","call_id":"fc_atLZCskb6QgAleuXfVW218fvFR9thdUo","output":"The visit is booked as n7t2g5y1."}],"tools":[{"type":"function","name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 6
      chunks: 845 145 2x143 147 143 144 146 142 141 8x140 1333
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_cofN8jflk8fcwddwVx7HTb96Dw0aGWtD","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_cofN8jflk8fcwddwVx7HTb96Dw0aGWtD","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":"Your"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":" visit"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":" for"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":" patient"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":" has"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":" been"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":" booked"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":" as"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":" n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":"7"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":"t"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":"2"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":"g"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":"5"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":"y"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":"1"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","text":"Your visit for the patient has been booked as n7t2g5y1."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Your visit for the patient has been booked as n7t2g5y1."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Your visit for the patient has been booked as n7t2g5y1."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_cofN8jflk8fcwddwVx7HTb96Dw0aGWtD","object":"response","created_at":1798612987,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_H00QoMMDgkSmA1I9NoQKiiNwsOD1Gbcf","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Your visit for the patient has been booked as n7t2g5y1."}],"role":"assistant"}],"usage":{"input_tokens":278,"output_tokens":19,"total_tokens":297,"input_tokens_details":{"cached_tokens":250}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You lend the books of the library u1z6r4c8.","input":[{"type":"message","role":"user","content":"Renew my loan e9h5x2m4."}],"tools":[{"type":"function","name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 7
      chunks: 328 384 164 166 2x165 8x163 165 732
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_H9bRDAol6XQyy5pILfOVFWK2JIX4Np7U","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_H9bRDAol6XQyy5pILfOVFWK2JIX4Np7U","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30","name":"renew_d6w3i8b5","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"loan","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"e","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"h","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"5","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"x","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"2","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"m","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"4","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"loan\": \"e9h5x2m4\"}","call_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30","name":"renew_d6w3i8b5"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_H9bRDAol6XQyy5pILfOVFWK2JIX4Np7U","object":"response","created_at":1798612957,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"loan\": \"e9h5x2m4\"}","call_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30","name":"renew_d6w3i8b5"}],"usage":{"input_tokens":219,"output_tokens":35,"total_tokens":254,"input_tokens_details":{"cached_tokens":4}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You lend the books of the library u1z6r4c8.","input":[{"type":"message","role":"user","content":"Renew my loan e9h5x2m4."},{"type":"function_call","call_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30","name":"renew_d6w3i8b5","arguments":"{\"loan\": \"e9h5x2m4\"}"},{"type":"function_call_output","call_id":"fc_Waor91FoK7tICN1LXw8T7TVL4n8yqk30","output":"It is renewed, with receipt k3q7v9f2."}],"tools":[{"type":"function","name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 8
      chunks: 845 144 143 144 147 152 140 143 148 141 147 2x143 147 140 1433
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_WupKVXHaruE2eU1ZiN8fbwKNJBeYXo7N","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_WupKVXHaruE2eU1ZiN8fbwKNJBeYXo7N","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":"Your"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":" loan"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":" has"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":" been"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":" renewed"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":" successfully"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":" You"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":" received"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":" a"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":" receipt"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":" for"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":" renewal"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","text":"Your loan has been renewed successfully. You received a receipt for the renewal."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Your loan has been renewed successfully. You received a receipt for the renewal."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Your loan has been renewed successfully. You received a receipt for the renewal."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_WupKVXHaruE2eU1ZiN8fbwKNJBeYXo7N","object":"response","created_at":1798612973,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_nQd47k1c7ThBu61gpRWkitrXAXPFmcee","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Your loan has been renewed successfully. You received a receipt for the renewal."}],"role":"assistant"}],"usage":{"input_tokens":282,"output_tokens":16,"total_tokens":298,"input_tokens_details":{"cached_tokens":253}}}}

version: 1
