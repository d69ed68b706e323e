interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Reply with OK."}],"tools":[{"type":"function","name":"get status!","description":"Its name has a space and a symbol.","parameters":{"type":"object","properties":{}}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/bad-tools[responses-stream-resent]
        scenario: fba1c179e8c83778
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
      chunks: 328 381 163 682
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
        data: {"type":"response.created","response":{"id":"resp_40JHVhO85FwDZXL1F7yyiztG0LR5HscX","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_40JHVhO85FwDZXL1F7yyiztG0LR5HscX","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_7je1XmhsQISu4qiuIBGCsJSxnlhHsKCD","name":"get status!","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_7je1XmhsQISu4qiuIBGCsJSxnlhHsKCD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_7je1XmhsQISu4qiuIBGCsJSxnlhHsKCD"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{}","call_id":"fc_7je1XmhsQISu4qiuIBGCsJSxnlhHsKCD","name":"get status!"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_40JHVhO85FwDZXL1F7yyiztG0LR5HscX","object":"response","created_at":1798197810,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{}","call_id":"fc_7je1XmhsQISu4qiuIBGCsJSxnlhHsKCD","name":"get status!"}],"usage":{"input_tokens":172,"output_tokens":16,"total_tokens":188,"input_tokens_details":{"cached_tokens":0}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Reply with OK."}],"tools":[{"type":"function","name":"get_status","description":"Its parameter has a type that does not exist.","parameters":{"type":"object","properties":{"job":{"type":"whole-number"}}}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 400
      message: Bad Request
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"error":{"code":400,"message":"Unable to generate parser for this template. Automatic parser generation failed: JSON schema conversion failed:\nUnrecognized schema: {\"type\":\"whole-number\"}","type":"invalid_request_error"}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Reply with OK."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"function","name":"get_logs"},"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 328 380 164 2x165 164 163 701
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
        data: {"type":"response.created","response":{"id":"resp_XjWz0XvKAma2whpfYGBDhK7nqEorVqIR","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_XjWz0XvKAma2whpfYGBDhK7nqEorVqIR","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_7oUpgIXvDd6uFsJGviScP9fb6KwbNNqF","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_7oUpgIXvDd6uFsJGviScP9fb6KwbNNqF"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_7oUpgIXvDd6uFsJGviScP9fb6KwbNNqF"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_7oUpgIXvDd6uFsJGviScP9fb6KwbNNqF"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_7oUpgIXvDd6uFsJGviScP9fb6KwbNNqF"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 1","item_id":"fc_7oUpgIXvDd6uFsJGviScP9fb6KwbNNqF"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_7oUpgIXvDd6uFsJGviScP9fb6KwbNNqF"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 1}","call_id":"fc_7oUpgIXvDd6uFsJGviScP9fb6KwbNNqF","name":"get_status"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_XjWz0XvKAma2whpfYGBDhK7nqEorVqIR","object":"response","created_at":1798197938,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 1}","call_id":"fc_7oUpgIXvDd6uFsJGviScP9fb6KwbNNqF","name":"get_status"}],"usage":{"input_tokens":186,"output_tokens":20,"total_tokens":206,"input_tokens_details":{"cached_tokens":58}}}}

version: 1
