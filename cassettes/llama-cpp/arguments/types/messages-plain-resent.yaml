interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}]}],"tools":[{"name":"record","description":"Record values exactly as given.","input_schema":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_tokens":512,"stream":false,"temperature":0}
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
          storage: 'on'
        case: arguments/types[messages-plain-resent]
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
        {"id":"chatcmpl-K9NDGxMtQPR6tQYeZXO6cFji8Eki5nuP","type":"message","role":"assistant","content":[{"type":"tool_use","id":"vCVWJbMdnhArKjvM1OIoWLddoSD92F36","name":"record","input":{"count":3,"code":"007","serial":9007199254740991,"ratio":0.25,"done":false,"owner":null,"extra":{"tags":[1,"true"],"none":{}},"name":"Zo’e 東京"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":290,"input_tokens":6,"output_tokens":85}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}]}],"tools":[{"name":"record","description":"Record values exactly as given.","input_schema":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-CrpmR8JMIahhKZ7QshQ5V9fOVQgLxm2r","type":"message","role":"assistant","content":[{"type":"tool_use","id":"osoUkpC8MpEzWq92KeybUWHxHXzu3Zpc","name":"record","input":{"count":3,"code":"007","serial":9007199254740991,"ratio":0.25,"done":false,"owner":null,"extra":{"tags":[1,"true"],"none":{}},"name":"Zo’e Tokyo"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":290,"input_tokens":84,"output_tokens":83}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}]}],"tools":[{"name":"record","description":"Record values exactly as given.","input_schema":{"type":"object","properties":{"count":{"type":"integer","enum":[3]},"code":{"type":"string","enum":["007"]},"serial":{"type":"integer","enum":[9007199254740991]},"ratio":{"type":"number"},"done":{"type":"boolean","enum":[false]},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string","enum":["Zoë 東京"]}}}}],"tool_choice":{"type":"tool","name":"record"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-2WUEgwVU4kRHCXIPrMyqnuGVY1rXlSBT","type":"message","role":"assistant","content":[{"type":"tool_use","id":"hViXvhYmawYJYaQ2S5jHL4NEWS46MQia","name":"record","input":{"count":3,"code":"007","serial":9007199254740991,"ratio":0.25,"done":false,"owner":null,"extra":{"tags":[1,"true"],"none":{}},"name":"Zoë 東京"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":415,"input_tokens":1,"output_tokens":82}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}]},{"role":"assistant","content":[{"type":"tool_use","id":"hViXvhYmawYJYaQ2S5jHL4NEWS46MQia","name":"record","input":{"count":3,"code":"007","serial":9007199254740991,"ratio":0.25,"done":false,"owner":null,"extra":{"tags":[1,"true"],"none":{}},"name":"Zoë 東京"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"hViXvhYmawYJYaQ2S5jHL4NEWS46MQia","content":"the values are recorded"}]}],"tools":[{"name":"record","description":"Record values exactly as given.","input_schema":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-eE7IPRIbIGfnlTKKvmMVA4V9CAj4S2fj","type":"message","role":"assistant","content":[{"type":"text","text":"The values have been recorded successfully."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":449,"input_tokens":25,"output_tokens":8}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}]},{"role":"assistant","content":[{"type":"tool_use","id":"hViXvhYmawYJYaQ2S5jHL4NEWS46MQia","name":"record","input":{"count":3,"code":"007","serial":9007199254740991,"ratio":0.25,"done":false,"owner":null,"extra":{"tags":[1,"true"],"none":{}},"name":"Zoë 東京"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"hViXvhYmawYJYaQ2S5jHL4NEWS46MQia","content":"the values are recorded"}]}],"tools":[{"name":"record","description":"Record values exactly as given.","input_schema":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_tokens":16,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-4sKAQRak2xpXTvtZ7IEKmygrg5HHrXHk","type":"message","role":"assistant","content":[{"type":"text","text":"The values have been recorded successfully."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":473,"input_tokens":1,"output_tokens":8}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}. padding_end_696569 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"}]},{"role":"assistant","content":[{"type":"tool_use","id":"hViXvhYmawYJYaQ2S5jHL4NEWS46MQia","name":"record","input":{"count":3,"code":"007","serial":9007199254740991,"ratio":0.25,"done":false,"owner":null,"extra":{"tags":[1,"true"],"none":{}},"name":"Zoë 東京 padding_end_696569 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"hViXvhYmawYJYaQ2S5jHL4NEWS46MQia","content":"the values are recorded padding_end_696569 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"}]}],"tools":[{"name":"record","description":"Record values exactly as given. padding_end_696569 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket","input_schema":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_tokens":16,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-d8spsQWwJVRh54qPywfZXCF4L6PygU7s","type":"message","role":"assistant","content":[{"type":"text","text":"The values have been recorded successfully."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":68,"input_tokens":619,"output_tokens":8}}
version: 1
