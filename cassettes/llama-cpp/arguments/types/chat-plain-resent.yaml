interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
          prompt_path: [prompt]
          prompt_route: /apply-template
          tools_need_no_reasoning: false
          socket_wants_model: false
          storage: 'on'
        case: arguments/types[chat-plain-resent]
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019e 東京\"}"},"id":"srfcJuZrTAoJgBU9MBJAIWjB3GE5GtWJ"}]}}],"created":1798718488,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":85,"prompt_tokens":296,"total_tokens":381,"prompt_tokens_details":{"cached_tokens":290}},"id":"chatcmpl-0fFmRgVZiA3cG0CT5C0oGR0fr02Z9Cgy","timings":{"cache_n":290,"prompt_n":6,"prompt_ms":237.605,"prompt_per_token_ms":39.600833333333334,"prompt_per_second":25.25199385534816,"predicted_n":85,"predicted_ms":4841.128,"predicted_per_token_ms":56.954447058823526,"predicted_per_second":17.557891466616873}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019e Tokyo\"}"},"id":"v2nUvKU2SOpHt1ruQ8CfL87vHOuJknn7"}]}}],"created":1798718502,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":83,"prompt_tokens":374,"total_tokens":457,"prompt_tokens_details":{"cached_tokens":290}},"id":"chatcmpl-sBAdmhup1Zga3zieB3NxN0kmuJZGRqpY","timings":{"cache_n":290,"prompt_n":84,"prompt_ms":4300.891,"prompt_per_token_ms":51.20108333333333,"prompt_per_second":19.53083674987346,"predicted_n":83,"predicted_ms":9279.222,"predicted_per_token_ms":111.79785542168675,"predicted_per_second":8.944715408252977}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer","enum":[3]},"code":{"type":"string","enum":["007"]},"serial":{"type":"integer","enum":[9007199254740991]},"ratio":{"type":"number"},"done":{"type":"boolean","enum":[false]},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string","enum":["Zoë 東京"]}}}}}],"tool_choice":{"type":"function","function":{"name":"record"}},"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}"},"id":"7Wr3L7HXTvKBuwc9uyIbAGdgyhNz0xk4"}]}}],"created":1798718511,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":82,"prompt_tokens":416,"total_tokens":498,"prompt_tokens_details":{"cached_tokens":415}},"id":"chatcmpl-nHt4Vt7YKSQf98XHyf32vL4xTF6PCTMj","timings":{"cache_n":415,"prompt_n":1,"prompt_ms":186.701,"prompt_per_token_ms":186.701,"prompt_per_second":5.356157706707516,"predicted_n":82,"predicted_ms":9383.242,"predicted_per_token_ms":114.42978048780488,"predicted_per_second":8.738983818172866}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."},{"role":"assistant","content":null,"tool_calls":[{"id":"7Wr3L7HXTvKBuwc9uyIbAGdgyhNz0xk4","type":"function","function":{"name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}"}}]},{"role":"tool","tool_call_id":"7Wr3L7HXTvKBuwc9uyIbAGdgyhNz0xk4","content":"the values are recorded"}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The values have been recorded successfully."}}],"created":1798718514,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":8,"prompt_tokens":474,"total_tokens":482,"prompt_tokens_details":{"cached_tokens":449}},"id":"chatcmpl-7Doqk1PmUOlNAaa1EcCe98vZCJuEAKWV","timings":{"cache_n":449,"prompt_n":25,"prompt_ms":1557.006,"prompt_per_token_ms":62.280240000000006,"prompt_per_second":16.056457072098627,"predicted_n":8,"predicted_ms":872.137,"predicted_per_token_ms":109.017125,"predicted_per_second":9.172870776036333}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/apply-template
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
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
        {"prompt":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"record\", \"description\": \"Record values exactly as given.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"count\": {\"type\": \"integer\"}, \"code\": {\"type\": \"string\"}, \"serial\": {\"type\": \"integer\"}, \"ratio\": {\"type\": \"number\"}, \"done\": {\"type\": \"boolean\"}, \"owner\": {\"type\": [\"string\", \"null\"]}, \"extra\": {\"type\": \"object\"}, \"name\": {\"type\": \"string\"}}}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}
- request:
    method: POST
    uri: http://127.0.0.1:18701/apply-template
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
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
        {"prompt":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"record\", \"description\": \"Record values exactly as given.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"count\": {\"type\": \"integer\"}, \"code\": {\"type\": \"string\"}, \"serial\": {\"type\": \"integer\"}, \"ratio\": {\"type\": \"number\"}, \"done\": {\"type\": \"boolean\"}, \"owner\": {\"type\": [\"string\", \"null\"]}, \"extra\": {\"type\": \"object\"}, \"name\": {\"type\": \"string\"}}}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}
- request:
    method: POST
    uri: http://127.0.0.1:18701/apply-template
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer","enum":[3]},"code":{"type":"string","enum":["007"]},"serial":{"type":"integer","enum":[9007199254740991]},"ratio":{"type":"number"},"done":{"type":"boolean","enum":[false]},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string","enum":["Zoë 東京"]}}}}}],"tool_choice":{"type":"function","function":{"name":"record"}},"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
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
        {"prompt":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"record\", \"description\": \"Record values exactly as given.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"count\": {\"type\": \"integer\", \"enum\": [3]}, \"code\": {\"type\": \"string\", \"enum\": [\"007\"]}, \"serial\": {\"type\": \"integer\", \"enum\": [9007199254740991]}, \"ratio\": {\"type\": \"number\"}, \"done\": {\"type\": \"boolean\", \"enum\": [false]}, \"owner\": {\"type\": [\"string\", \"null\"]}, \"extra\": {\"type\": \"object\"}, \"name\": {\"type\": \"string\", \"enum\": [\"Zoë 東京\"]}}}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}
- request:
    method: POST
    uri: http://127.0.0.1:18701/apply-template
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."},{"role":"assistant","content":null,"tool_calls":[{"id":"7Wr3L7HXTvKBuwc9uyIbAGdgyhNz0xk4","type":"function","function":{"name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}"}}]},{"role":"tool","tool_call_id":"7Wr3L7HXTvKBuwc9uyIbAGdgyhNz0xk4","content":"the values are recorded"}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"tool_choice":"none","max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"prompt":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"record\", \"description\": \"Record values exactly as given.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"count\": {\"type\": \"integer\"}, \"code\": {\"type\": \"string\"}, \"serial\": {\"type\": \"integer\"}, \"ratio\": {\"type\": \"number\"}, \"done\": {\"type\": \"boolean\"}, \"owner\": {\"type\": [\"string\", \"null\"]}, \"extra\": {\"type\": \"object\"}, \"name\": {\"type\": \"string\"}}}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"record\", \"arguments\": {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe values are recorded\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}
version: 1
