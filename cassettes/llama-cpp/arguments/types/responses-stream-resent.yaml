interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_output_tokens":512,"stream":true,"temperature":0}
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
        case: arguments/types[responses-stream-resent]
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
      chunks: 328 376 164 167 165 164 163 165 166 5x165 168 165 166 4x165 2x163 165 167 165 164 163 164 163 165 166 165 168
        163 165 167 165 167 163 165 167 165 2x166 165 164 2x163 165 2x166 165 166 2x165 164 165 166 2x165 2x163 2x165 2x163
        166 2x165 1067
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
        data: {"type":"response.created","response":{"id":"resp_AIynU3LXHuYFaKcF7FJ1llKbzjdrVble","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_AIynU3LXHuYFaKcF7FJ1llKbzjdrVble","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU","name":"record","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"count","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 3","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"007","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\",","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"serial","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 900","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"719","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"925","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"474","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"099","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ratio","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 0","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"25","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"done","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" false","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"owner","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" null","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"extra","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" {\"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"tags","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" [","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"true","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"],","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"none","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" {}","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"},","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"name","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Z","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"o","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\\u","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"201","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"e","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 東","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"京","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019e 東京\"}","call_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU","name":"record"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_AIynU3LXHuYFaKcF7FJ1llKbzjdrVble","object":"response","created_at":1798717811,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019e 東京\"}","call_id":"fc_xAIZypPq2Bwje2hwQ5YochYrXM4i1oVU","name":"record"}],"usage":{"input_tokens":296,"output_tokens":85,"total_tokens":381,"input_tokens_details":{"cached_tokens":57}}}}

- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 328 376 164 167 165 164 163 165 166 5x165 168 165 166 4x165 2x163 165 167 165 164 163 164 163 165 166 165 168
        163 165 167 165 167 163 165 167 165 2x166 165 164 2x163 165 2x166 165 166 2x165 164 165 166 2x165 2x163 2x165 163
        165 164 2x163 166 2x165 1080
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
        data: {"type":"response.created","response":{"id":"resp_29OTgs7TZmAr3H8BCFzq43VzBNvUV5zW","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_29OTgs7TZmAr3H8BCFzq43VzBNvUV5zW","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO","name":"record","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"count","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 3","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"007","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\",","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"serial","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 900","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"719","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"925","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"474","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"099","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ratio","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 0","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"25","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"done","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" false","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"owner","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" null","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"extra","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" {\"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"tags","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" [","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"true","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"],","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"none","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" {}","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"},","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"name","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Z","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"o","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\\u","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"201","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\\u","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"00","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"e","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 東","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"京","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019\\u00e9 東京\"}","call_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO","name":"record"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_29OTgs7TZmAr3H8BCFzq43VzBNvUV5zW","object":"response","created_at":1798717847,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019\\u00e9 東京\"}","call_id":"fc_yaGLJh7mZXonmG4jWVayClQ9qAf94EaO","name":"record"}],"usage":{"input_tokens":374,"output_tokens":88,"total_tokens":462,"input_tokens_details":{"cached_tokens":290}}}}

- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer","enum":[3]},"code":{"type":"string","enum":["007"]},"serial":{"type":"integer","enum":[9007199254740991]},"ratio":{"type":"number"},"done":{"type":"boolean","enum":[false]},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string","enum":["Zoë 東京"]}}}}],"tool_choice":{"type":"function","name":"record"},"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 328 376 164 167 165 164 163 165 166 5x165 168 165 166 4x165 2x163 165 167 165 164 163 164 163 165 166 165 168
        163 165 167 165 167 163 165 167 165 2x166 165 164 2x163 165 2x166 165 166 165 2x164 163 165 166 2x165 2x163 164 166
        2x165 1055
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
        data: {"type":"response.created","response":{"id":"resp_Ub30l2dVpFQhHpgiLnP6f5IbZ4VrYRBm","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Ub30l2dVpFQhHpgiLnP6f5IbZ4VrYRBm","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa","name":"record","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"count","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 3","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"007","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\",","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"serial","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 900","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"719","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"925","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"474","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"099","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ratio","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 0","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"25","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"done","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" false","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"owner","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" null","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"extra","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" {\"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"tags","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" [","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"true","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"],","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"none","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" {","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}}","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"name","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Z","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"o","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ë","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 東","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"京","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}","call_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa","name":"record"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Ub30l2dVpFQhHpgiLnP6f5IbZ4VrYRBm","object":"response","created_at":1798717906,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}","call_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa","name":"record"}],"usage":{"input_tokens":416,"output_tokens":83,"total_tokens":499,"input_tokens_details":{"cached_tokens":89}}}}

- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."},{"type":"function_call","call_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa","name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}"},{"type":"function_call_output","call_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa","output":"the values are recorded"}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 844 146 2x144 148 152 140 1284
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
        data: {"type":"response.created","response":{"id":"resp_gqLxWJn3kuFlqIKacQcffawJZdOWbrIe","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_gqLxWJn3kuFlqIKacQcffawJZdOWbrIe","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","delta":" values"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","delta":" have"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","delta":" been"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","delta":" recorded"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","delta":" successfully"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","text":"The values have been recorded successfully."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The values have been recorded successfully."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The values have been recorded successfully."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_gqLxWJn3kuFlqIKacQcffawJZdOWbrIe","object":"response","created_at":1798717916,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_58ftWJ6CXmg4MX4ft89WXJPOZN1L5QYS","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The values have been recorded successfully."}],"role":"assistant"}],"usage":{"input_tokens":474,"output_tokens":8,"total_tokens":482,"input_tokens_details":{"cached_tokens":449}}}}

- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."},{"type":"function_call","call_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa","name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}"},{"type":"function_call_output","call_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa","output":"the values are recorded"}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_output_tokens":16,"store":false,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
        aside: true
      chunks: 844 146 2x144 148 152 140 1284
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
        data: {"type":"response.created","response":{"id":"resp_sTdw2FVZE1wuAfMSZx6lKqABTqmtjJaw","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_sTdw2FVZE1wuAfMSZx6lKqABTqmtjJaw","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","delta":" values"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","delta":" have"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","delta":" been"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","delta":" recorded"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","delta":" successfully"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","text":"The values have been recorded successfully."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The values have been recorded successfully."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The values have been recorded successfully."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_sTdw2FVZE1wuAfMSZx6lKqABTqmtjJaw","object":"response","created_at":1798717920,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_MowrDmf8thAPIopxIZjvdFrXKESiFsE6","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The values have been recorded successfully."}],"role":"assistant"}],"usage":{"input_tokens":474,"output_tokens":8,"total_tokens":482,"input_tokens_details":{"cached_tokens":473}}}}

- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}. padding_end_239844 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"},{"type":"function_call","call_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa","name":"record","arguments":"{\"count\":3,\"code\":\"007\",\"serial\":9007199254740991,\"ratio\":0.25,\"done\":false,\"owner\":null,\"extra\":{\"tags\":[1,\"true\"],\"none\":{}},\"name\":\"Zoë 東京 padding_end_239844 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket\"}"},{"type":"function_call_output","call_id":"fc_eVHedk06XiOzdgK1x1yiIbj1WLMaqaRa","output":"the values are recorded padding_end_239844 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given. padding_end_239844 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_output_tokens":16,"store":false,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
        aside: true
      chunks: 844 146 2x144 148 152 140 1283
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
        data: {"type":"response.created","response":{"id":"resp_HtpZIsNE72Hm9UA00md3q3wyupWuayAl","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_HtpZIsNE72Hm9UA00md3q3wyupWuayAl","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","delta":" values"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","delta":" have"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","delta":" been"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","delta":" recorded"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","delta":" successfully"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","text":"The values have been recorded successfully."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The values have been recorded successfully."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The values have been recorded successfully."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_HtpZIsNE72Hm9UA00md3q3wyupWuayAl","object":"response","created_at":1798717946,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_YT9hljKdEvgSxKOKfMJimSaiPral8DH1","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The values have been recorded successfully."}],"role":"assistant"}],"usage":{"input_tokens":687,"output_tokens":8,"total_tokens":695,"input_tokens_details":{"cached_tokens":68}}}}

version: 1
