interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: arguments/types[responses-stream-resent]
        scenario: ac1d58cd8078710c
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          max_output_tokens: 512
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
      side: client
      notes:
        turn: 1
      chunks: 328 376 164 167 165 164 163 165 166 5x165 168 165 166 4x165 2x163 165 167 165 164 163 164 163 165 166 165 168
        163 165 167 165 167 163 165 167 165 2x166 165 164 2x163 165 2x166 165 166 2x165 164 165 166 2x165 2x163 2x165 2x163
        168 165 1064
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
        data: {"type":"response.created","response":{"id":"resp_DAum46TxQV490JjgUct5Eb4aWnHSzNb5","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_DAum46TxQV490JjgUct5Eb4aWnHSzNb5","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l","name":"record","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"count","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 3","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"007","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\",","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"serial","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 123","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"456","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"789","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"012","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"345","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"6","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ratio","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 0","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"25","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"done","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" false","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"owner","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" null","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"extra","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" {\"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"tags","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" [","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"true","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"],","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"none","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" {}","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"},","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"name","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Z","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"o","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\\u","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"201","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"e","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" Tokyo","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 1234567890123456, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019e Tokyo\"}","call_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l","name":"record"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_DAum46TxQV490JjgUct5Eb4aWnHSzNb5","object":"response","created_at":1798198283,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 1234567890123456, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019e Tokyo\"}","call_id":"fc_idqOAAWAm3uKwdJaKA6xfoLJwyL7Hl9l","name":"record"}],"usage":{"input_tokens":298,"output_tokens":83,"total_tokens":381,"input_tokens_details":{"cached_tokens":0}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 12345678901234567890123, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 328 376 164 167 165 164 163 165 166 5x165 168 165 166 4x165 2x163 165 167 165 164 163 164 163 165 166 165 168
        163 165 167 165 167 163 165 167 165 2x166 165 164 2x163 165 2x166 165 166 2x165 164 165 166 2x165 2x163 2x165 2x163
        168 165 1066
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
        data: {"type":"response.created","response":{"id":"resp_JTeLqzbXDq1LJNTRQsF4SnIjxw0nXWA1","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_JTeLqzbXDq1LJNTRQsF4SnIjxw0nXWA1","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk","name":"record","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"count","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 3","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"007","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\",","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"serial","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 123","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"456","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"789","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"012","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"345","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"6","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ratio","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 0","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"25","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"done","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" false","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"owner","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" null","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"extra","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" {\"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"tags","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" [","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"true","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"],","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"none","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" {}","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"},","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"name","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Z","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"o","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\\u","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"201","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"9","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"e","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" Tokyo","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 1234567890123456, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019e Tokyo\"}","call_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk","name":"record"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_JTeLqzbXDq1LJNTRQsF4SnIjxw0nXWA1","object":"response","created_at":1798198857,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 1234567890123456, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zo\\u2019e Tokyo\"}","call_id":"fc_0wwpwH5hIjE0YEsZHTUv2ynkSIgtr2wk","name":"record"}],"usage":{"input_tokens":378,"output_tokens":83,"total_tokens":461,"input_tokens_details":{"cached_tokens":292}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 12345678901234567890123, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer","enum":[3]},"code":{"type":"string","enum":["007"]},"serial":{"type":"integer","enum":[12345678901234567890123]},"ratio":{"type":"number"},"done":{"type":"boolean","enum":[false]},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string","enum":["Zoë 東京"]}}}}],"tool_choice":{"type":"function","name":"record"},"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 328 376 164 167 165 164 163 165 166 5x165 168 165 164 163 5x165 3x163 164 163 165 167 165 164 163 164 163 165
        166 165 168 163 165 167 165 167 163 165 167 165 2x166 165 164 2x163 165 2x166 165 166 165 2x164 163 165 166 2x165
        2x163 164 166 2x165 1067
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
        data: {"type":"response.created","response":{"id":"resp_iuyJhPYkWOU0S3bCp9MN2ZdbkD6f7N0K","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_iuyJhPYkWOU0S3bCp9MN2ZdbkD6f7N0K","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7","name":"record","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"count","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 3","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"code","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"007","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\",","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"serial","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 1","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"234","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"567","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"890","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"123","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"456","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"8","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"e","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"+","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"22","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ratio","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 0","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":".","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"25","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"done","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" false","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"owner","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" null","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"extra","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" {\"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"tags","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" [","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"true","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"],","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"none","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" {","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}}","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"name","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Z","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"o","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ë","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 東","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"京","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 1.2345678901234568e+22, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}","call_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7","name":"record"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_iuyJhPYkWOU0S3bCp9MN2ZdbkD6f7N0K","object":"response","created_at":1798199477,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 1.2345678901234568e+22, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}","call_id":"fc_2yTpprCe2FyL1WYrtcNkOTYpVTOqqjf7","name":"record"}],"usage":{"input_tokens":421,"output_tokens":88,"total_tokens":509,"input_tokens_details":{"cached_tokens":89}}}}

version: 1
