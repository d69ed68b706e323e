interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/missing-result[responses-stream-resent]
        scenario: 624d0e62f685b704
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          max_output_tokens: 512
          socket_wants_model: false
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
      side: client
      notes:
        turn: 1
      chunks: 328 380 164 2x165 166 163 381 164 166 2x165 2x164 165 1089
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
        data: {"type":"response.created","response":{"id":"resp_EILGEYUaTdZeEZKa6TqApwotF8KQL95H","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_EILGEYUaTdZeEZKa6TqApwotF8KQL95H","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh","name":"get_status"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_EILGEYUaTdZeEZKa6TqApwotF8KQL95H","object":"response","created_at":1798207563,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh","name":"get_status"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83","name":"get_weather"}],"usage":{"input_tokens":256,"output_tokens":41,"total_tokens":297,"input_tokens_details":{"cached_tokens":58}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"type":"function_call","call_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call","call_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh","output":"only this one is answered"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 842 141 145 140 143 141 143 146 142 147 143 147 146 142 143 140 2x142 143 147 142 144 140 1481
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
        data: {"type":"response.created","response":{"id":"resp_SYl2GeuViKz1JR63wbvLQ0Io8EamwJSB","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_SYl2GeuViKz1JR63wbvLQ0Io8EamwJSB","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":"I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":"'m"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" sorry"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" but"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" was"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" unable"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" provide"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" current"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" status"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" of"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" job"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":"382"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" or"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" weather"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":" Oslo"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","text":"I'm sorry, but I was unable to provide the current status of job 382 or the weather in Oslo."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I was unable to provide the current status of job 382 or the weather in Oslo."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I was unable to provide the current status of job 382 or the weather in Oslo."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_SYl2GeuViKz1JR63wbvLQ0Io8EamwJSB","object":"response","created_at":1798207570,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_cPiEIX71zcDXmgTzT5xgdd7dJsDjNmVJ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I was unable to provide the current status of job 382 or the weather in Oslo."}],"role":"assistant"}],"usage":{"input_tokens":316,"output_tokens":24,"total_tokens":340,"input_tokens_details":{"cached_tokens":296}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"type":"function_call","call_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call","call_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"fc_qZ6v0x5jk9wpM1wLMB0wW8MzCVp6P9Kh","output":"the job has failed"},{"type":"function_call_output","call_id":"fc_xIWwXCZTNLyMlDz9cSl2cHPob8MPUc83","output":"heavy snow all day"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 842 141 145 140 3x143 146 142 151 140 1293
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
        data: {"type":"response.created","response":{"id":"resp_kiJmGfrxptU2z6Q0XpOa0LRXbZCb9wOI","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_kiJmGfrxptU2z6Q0XpOa0LRXbZCb9wOI","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","delta":"I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","delta":"'m"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","delta":" sorry"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","delta":" but"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","delta":" job"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","delta":" status"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","delta":" unavailable"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","text":"I'm sorry, but the job status is unavailable."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but the job status is unavailable."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but the job status is unavailable."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_kiJmGfrxptU2z6Q0XpOa0LRXbZCb9wOI","object":"response","created_at":1798207575,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_90tmAdwX2dZbLodlbvALdYWn6h6S83vo","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but the job status is unavailable."}],"role":"assistant"}],"usage":{"input_tokens":324,"output_tokens":12,"total_tokens":336,"input_tokens_details":{"cached_tokens":304}}}}

version: 1
