interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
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
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
        case: arguments/types[responses-plain-resent]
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
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798717980,"created_at":1798717980,"id":"resp_AJ7fQ8Dorfjc2Cey8JTkbbsx00yjNHsb","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019e 東京\"}","call_id":"fc_FXNLYdRwlp6Ifo2mkf9CEZGgJYA9Ps3o","name":"record"}],"status":"completed","usage":{"input_tokens":296,"output_tokens":85,"total_tokens":381,"input_tokens_details":{"cached_tokens":290}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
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
        {"completed_at":1798718029,"created_at":1798718029,"id":"resp_WyLuI9doKepzgOzVcRWgZGh6N7AmCoOZ","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019\\u00e9 東京\"}","call_id":"fc_XmwR43va0RutOlUTwxfKaQf7JW1C1iaQ","name":"record"}],"status":"completed","usage":{"input_tokens":374,"output_tokens":88,"total_tokens":462,"input_tokens_details":{"cached_tokens":290}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer","enum":[3]},"code":{"type":"string","enum":["007"]},"serial":{"type":"integer","enum":[9007199254740991]},"ratio":{"type":"number"},"done":{"type":"boolean","enum":[false]},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string","enum":["Zoë 東京"]}}}}],"tool_choice":{"type":"function","name":"record"},"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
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
        {"completed_at":1798718056,"created_at":1798718056,"id":"resp_ADJHLalE9quvaKApPZ54RUK1ax3LStUx","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}","call_id":"fc_eokJS1Ch8uyAuq2w18CAxPQFUeFdnjuD","name":"record"}],"status":"completed","usage":{"input_tokens":416,"output_tokens":83,"total_tokens":499,"input_tokens_details":{"cached_tokens":415}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."},{"type":"function_call","call_id":"fc_eokJS1Ch8uyAuq2w18CAxPQFUeFdnjuD","name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}"},{"type":"function_call_output","call_id":"fc_eokJS1Ch8uyAuq2w18CAxPQFUeFdnjuD","output":"the values are recorded"}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798718070,"created_at":1798718070,"id":"resp_NWObZmk9nnZXtnhwcFqoPeQB4zUkfPMA","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The values have been recorded successfully."}],"id":"msg_8OY0IxQsn2NxhEn7ceYTf1mhDj2IJDaR","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":474,"output_tokens":8,"total_tokens":482,"input_tokens_details":{"cached_tokens":449}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."},{"type":"function_call","call_id":"fc_eokJS1Ch8uyAuq2w18CAxPQFUeFdnjuD","name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}"},{"type":"function_call_output","call_id":"fc_eokJS1Ch8uyAuq2w18CAxPQFUeFdnjuD","output":"the values are recorded"}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_output_tokens":16,"store":false,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
        aside: true
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798718074,"created_at":1798718074,"id":"resp_YqlF3YzorUY8s2k8I27yMi4UG5m33kqg","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The values have been recorded successfully."}],"id":"msg_6kB0gPIG1kdQO3J4jnsMZTAJQlWJUrPg","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":474,"output_tokens":8,"total_tokens":482,"input_tokens_details":{"cached_tokens":473}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}. padding_end_804487 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"},{"type":"function_call","call_id":"fc_eokJS1Ch8uyAuq2w18CAxPQFUeFdnjuD","name":"record","arguments":"{\"count\":3,\"code\":\"007\",\"serial\":9007199254740991,\"ratio\":0.25,\"done\":false,\"owner\":null,\"extra\":{\"tags\":[1,\"true\"],\"none\":{}},\"name\":\"Zoë 東京 padding_end_804487 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket\"}"},{"type":"function_call_output","call_id":"fc_eokJS1Ch8uyAuq2w18CAxPQFUeFdnjuD","output":"the values are recorded padding_end_804487 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given. padding_end_804487 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_output_tokens":16,"store":false,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
        aside: true
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798718102,"created_at":1798718102,"id":"resp_f2AQZV2Je3Csza9ctSDguVbmohsjTxYv","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The values have been recorded successfully."}],"id":"msg_oKymS7gOtrRfQuOsQIO5ZTb7Fv7D6ckt","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":687,"output_tokens":8,"total_tokens":695,"input_tokens_details":{"cached_tokens":68}}}
version: 1
