interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You work at the parcel desk p7d2k5w8."},{"role":"user","content":"Where is parcel q8m3z6v1?"}],"tools":[{"type":"function","function":{"name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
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
        case: branch/strangers-at-once[chat-stream-resent]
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
      chunks: 262 366 285 289 2x286 8x284 286 794 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613041,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"U1FSnxUtMbQsv8q2eLPKUoVVkjJVe4NJ","type":"function","function":{"name":"track_t4r9c1k6","arguments":"{"}}]}}],"created":1798613043,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798613043,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"parcel"}}]}}],"created":1798613043,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798613043,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798613043,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"q"}}]}}],"created":1798613043,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"8"}}]}}],"created":1798613043,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]}}],"created":1798613043,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"3"}}]}}],"created":1798613043,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"z"}}]}}],"created":1798613044,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"6"}}]}}],"created":1798613044,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"v"}}]}}],"created":1798613044,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798613044,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798613044,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798613044,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613044,"id":"chatcmpl-HpoYJRNDGWrL0TVLPw7YjzGBriunc2Ly","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":34,"prompt_tokens":215,"total_tokens":249,"prompt_tokens_details":{"cached_tokens":214}},"timings":{"cache_n":214,"prompt_n":1,"prompt_ms":216.239,"prompt_per_token_ms":216.239,"prompt_per_second":4.624512691975083,"predicted_n":34,"predicted_ms":2709.369,"predicted_per_token_ms":79.68732352941177,"predicted_per_second":12.549047398121113}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You work at the parcel desk p7d2k5w8."},{"role":"user","content":"Where is parcel q8m3z6v1?"},{"role":"assistant","content":null,"tool_calls":[{"id":"U1FSnxUtMbQsv8q2eLPKUoVVkjJVe4NJ","type":"function","function":{"name":"track_t4r9c1k6","arguments":"{\"parcel\": \"q8m3z6v1\"}"}}]},{"role":"tool","tool_call_id":"U1FSnxUtMbQsv8q2eLPKUoVVkjJVe4NJ","content":"It lies in locker x5b9n2h7."}],"tools":[{"type":"function","function":{"name":"track_t4r9c1k6","description":"Find out where a parcel is.","parameters":{"type":"object","properties":{"parcel":{"type":"string"}},"required":["parcel"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 509 243 7x242 244 249 244 248 243 8x242 799 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Parcel"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" q"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"8"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"m"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"3"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"z"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"6"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"v"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" located"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" locker"}}],"created":1798613058,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" x"}}],"created":1798613059,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5"}}],"created":1798613059,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"b"}}],"created":1798613059,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"9"}}],"created":1798613059,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"n"}}],"created":1798613059,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798613059,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"h"}}],"created":1798613059,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"7"}}],"created":1798613059,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798613059,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613059,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613059,"id":"chatcmpl-6UzqrS6iFhlo3k2HEsVuJmhcCiQ5mOaF","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":23,"prompt_tokens":275,"total_tokens":298,"prompt_tokens_details":{"cached_tokens":248}},"timings":{"cache_n":248,"prompt_n":27,"prompt_ms":909.611,"prompt_per_token_ms":33.6892962962963,"prompt_per_second":29.683018345204708,"predicted_n":23,"predicted_ms":1518.737,"predicted_per_token_ms":66.03204347826087,"predicted_per_second":15.144162550856402}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are the teller of branch b3n8f6j2."},{"role":"user","content":"What is the balance of account w2y7u5d9?"}],"tools":[{"type":"function","function":{"name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 262 368 285 290 2x286 8x284 286 790 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613046,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"I8m9DfnyzL5VlPuJ3C6s81WGs3y4Fm0v","type":"function","function":{"name":"balance_g9s4l7e3","arguments":"{"}}]}}],"created":1798613048,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798613048,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"account"}}]}}],"created":1798613048,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798613048,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798613048,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"w"}}]}}],"created":1798613049,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798613049,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"y"}}]}}],"created":1798613049,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"7"}}]}}],"created":1798613049,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"u"}}]}}],"created":1798613049,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]}}],"created":1798613049,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"d"}}]}}],"created":1798613049,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]}}],"created":1798613049,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798613049,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798613050,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613050,"id":"chatcmpl-RZj3yxCStjSluHXXcwAq58uTEQ315nKv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":34,"prompt_tokens":219,"total_tokens":253,"prompt_tokens_details":{"cached_tokens":218}},"timings":{"cache_n":218,"prompt_n":1,"prompt_ms":110.85,"prompt_per_token_ms":110.85,"prompt_per_second":9.021199819576005,"predicted_n":34,"predicted_ms":3768.746,"predicted_per_token_ms":110.8454705882353,"predicted_per_second":9.02156844743583}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You are the teller of branch b3n8f6j2."},{"role":"user","content":"What is the balance of account w2y7u5d9?"},{"role":"assistant","content":null,"tool_calls":[{"id":"I8m9DfnyzL5VlPuJ3C6s81WGs3y4Fm0v","type":"function","function":{"name":"balance_g9s4l7e3","arguments":"{\"account\": \"w2y7u5d9\"}"}}]},{"role":"tool","tool_call_id":"I8m9DfnyzL5VlPuJ3C6s81WGs3y4Fm0v","content":"It holds 40 euros, says statement r6c1p8t4."}],"tools":[{"type":"function","function":{"name":"balance_g9s4l7e3","description":"Get the balance of an account.","parameters":{"type":"object","properties":{"account":{"type":"string"}},"required":["account"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
      chunks: 506 249 244 249 243 7x242 244 242 243 247 242 802 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" balance"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" account"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" w"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"y"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"7"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"u"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"d"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"9"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798613056,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"40"}}],"created":1798613057,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" euros"}}],"created":1798613057,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798613057,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613057,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613057,"id":"chatcmpl-ax9p8JoQHOTIg5UZg5HcMQEIVoNLenMj","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":283,"total_tokens":301,"prompt_tokens_details":{"cached_tokens":252}},"timings":{"cache_n":252,"prompt_n":31,"prompt_ms":1786.422,"prompt_per_token_ms":57.62651612903226,"prompt_per_second":17.353122610447027,"predicted_n":18,"predicted_ms":1130.938,"predicted_per_token_ms":62.829888888888895,"predicted_per_second":15.915991858085942}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You book visits for the clinic m5v1a9q7."},{"role":"user","content":"Book a visit for patient f4k9j3s8."}],"tools":[{"type":"function","function":{"name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
      chunks: 262 365 285 290 2x286 8x284 286 793 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613044,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"DvuIHu3aypAdTK1LqOzTzupqKLOtJJpf","type":"function","function":{"name":"book_h8e2o6z3","arguments":"{"}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"patient"}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"f"}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"4"}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"k"}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"j"}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"3"}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"s"}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"8"}}]}}],"created":1798613045,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798613046,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798613046,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613046,"id":"chatcmpl-sdk7wee8Z5MmFmJ9O4J8uINPUGjSTXTq","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":34,"prompt_tokens":217,"total_tokens":251,"prompt_tokens_details":{"cached_tokens":216}},"timings":{"cache_n":216,"prompt_n":1,"prompt_ms":43.523,"prompt_per_token_ms":43.523,"prompt_per_second":22.976357328309167,"predicted_n":34,"predicted_ms":1912.164,"predicted_per_token_ms":56.240117647058824,"predicted_per_second":17.78090163814401}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You book visits for the clinic m5v1a9q7."},{"role":"user","content":"Book a visit for patient f4k9j3s8."},{"role":"assistant","content":null,"tool_calls":[{"id":"DvuIHu3aypAdTK1LqOzTzupqKLOtJJpf","type":"function","function":{"name":"book_h8e2o6z3","arguments":"{\"patient\": \"f4k9j3s8\"}"}}]},{"role":"tool","tool_call_id":"DvuIHu3aypAdTK1LqOzTzupqKLOtJJpf","content":"The visit is booked as n7t2g5y1."}],"tools":[{"type":"function","function":{"name":"book_h8e2o6z3","description":"Book a visit for a patient.","parameters":{"type":"object","properties":{"patient":{"type":"string"}},"required":["patient"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 6
      chunks: 507 247 2x245 249 245 246 248 244 243 8x242 802 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613060,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Your"}}],"created":1798613060,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" visit"}}],"created":1798613060,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798613061,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613061,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" patient"}}],"created":1798613061,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798613061,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798613061,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" booked"}}],"created":1798613061,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" as"}}],"created":1798613061,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" n"}}],"created":1798613061,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"7"}}],"created":1798613062,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"t"}}],"created":1798613062,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"2"}}],"created":1798613062,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"g"}}],"created":1798613062,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"5"}}],"created":1798613062,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"y"}}],"created":1798613062,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798613062,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798613063,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613063,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613063,"id":"chatcmpl-a7dBKtSIqzMdc1tZ1Z01LrNZYNw7otMG","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":19,"prompt_tokens":278,"total_tokens":297,"prompt_tokens_details":{"cached_tokens":250}},"timings":{"cache_n":250,"prompt_n":28,"prompt_ms":1065.215,"prompt_per_token_ms":38.043392857142855,"prompt_per_second":26.285773294593113,"predicted_n":19,"predicted_ms":2445.531,"predicted_per_token_ms":128.71215789473683,"predicted_per_second":7.769273830509611}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You lend the books of the library u1z6r4c8."},{"role":"user","content":"Renew my loan e9h5x2m4."}],"tools":[{"type":"function","function":{"name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 7
      chunks: 262 366 285 287 2x286 8x284 286 794 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613050,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Ac3XOZXI9YwSQnMLrttuBAaEq51zDc50","type":"function","function":{"name":"renew_d6w3i8b5","arguments":"{"}}]}}],"created":1798613052,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798613052,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"loan"}}]}}],"created":1798613052,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798613052,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798613052,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798613053,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]}}],"created":1798613053,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"h"}}]}}],"created":1798613053,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"5"}}]}}],"created":1798613053,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"x"}}]}}],"created":1798613053,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"2"}}]}}],"created":1798613053,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"m"}}]}}],"created":1798613053,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"4"}}]}}],"created":1798613053,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798613054,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798613054,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613054,"id":"chatcmpl-eOV33VPNjtCqeSUJVPaZfcVSnllBul46","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":35,"prompt_tokens":219,"total_tokens":254,"prompt_tokens_details":{"cached_tokens":218}},"timings":{"cache_n":218,"prompt_n":1,"prompt_ms":106.728,"prompt_per_token_ms":106.728,"prompt_per_second":9.369612472828125,"predicted_n":35,"predicted_ms":4006.696,"predicted_per_token_ms":114.47702857142856,"predicted_per_second":8.735376978937259}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8124/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"system","content":"You lend the books of the library u1z6r4c8."},{"role":"user","content":"Renew my loan e9h5x2m4."},{"role":"assistant","content":null,"tool_calls":[{"id":"Ac3XOZXI9YwSQnMLrttuBAaEq51zDc50","type":"function","function":{"name":"renew_d6w3i8b5","arguments":"{\"loan\": \"e9h5x2m4\"}"}}]},{"role":"tool","tool_call_id":"Ac3XOZXI9YwSQnMLrttuBAaEq51zDc50","content":"It is renewed, with receipt k3q7v9f2."}],"tools":[{"type":"function","function":{"name":"renew_d6w3i8b5","description":"Renew the loan of a book.","parameters":{"type":"object","properties":{"loan":{"type":"string"}},"required":["loan"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 8
      chunks: 507 246 245 246 249 254 242 245 246 249 243 249 2x245 249 242 800 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798613065,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Your"}}],"created":1798613065,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" loan"}}],"created":1798613065,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798613065,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798613065,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" renewed"}}],"created":1798613065,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" successfully"}}],"created":1798613065,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798613065,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" You"}}],"created":1798613066,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" will"}}],"created":1798613066,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" receive"}}],"created":1798613066,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798613066,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" receipt"}}],"created":1798613066,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798613066,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798613066,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" renewal"}}],"created":1798613066,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798613066,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798613067,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798613067,"id":"chatcmpl-GTPEcWb0ynmz9Epej8gpkY10tPK25OT4","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":282,"total_tokens":299,"prompt_tokens_details":{"cached_tokens":253}},"timings":{"cache_n":253,"prompt_n":29,"prompt_ms":2006.96,"prompt_per_token_ms":69.20551724137931,"prompt_per_second":14.449714991828436,"predicted_n":17,"predicted_ms":1900.066,"predicted_per_token_ms":111.76858823529412,"predicted_per_second":8.947057628524483}}

        data: [DONE]

version: 1
