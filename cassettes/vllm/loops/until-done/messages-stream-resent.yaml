interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382, then its logs, and tell me what you found."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: loops/until-done[messages-stream-resent]
        scenario: bf5c7880539183ba
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          max_output_tokens: 512
          storage: 'on'
      side: client
      notes:
        turn: 1
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-b11c33a654f8846e","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":259,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-bba8474753739d51","name":"get_status","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"job\": 382}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":1}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"\n"},"index":1}

        event: content_block_stop
        data: {"type":"content_block_stop","index":1}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-81641469ac52b006","name":"get_logs","input":{}},"index":2}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"job\": 382}"},"index":2}

        event: content_block_stop
        data: {"type":"content_block_stop","index":2}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":259,"output_tokens":40}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382, then its logs, and tell me what you found.\n\nMake exactly this tool call: get_status with {\"job\": 382}."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-885a37a461a57ccb","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":274,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-acbb76dec0d55877","name":"get_status","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"job\": 382}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":1}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"\n"},"index":1}

        event: content_block_stop
        data: {"type":"content_block_stop","index":1}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-8e5bd3b6250d48d9","name":"get_logs","input":{}},"index":2}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"job\": 382}"},"index":2}

        event: content_block_stop
        data: {"type":"content_block_stop","index":2}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":274,"output_tokens":40}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382, then its logs, and tell me what you found.\n\nMake exactly this tool call: get_status with {\"job\": 382}."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer","enum":[382]}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"tool","name":"get_status"},"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-bfef2e8318c9692d","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":280,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-b30bf63150af19cb","name":"get_status","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"job"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"\":"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":" "},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"382"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":280,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382, then its logs, and tell me what you found.\n\nMake exactly this tool call: get_status with {\"job\": 382}."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b30bf63150af19cb","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-b30bf63150af19cb","content":"the job has failed"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-bbb431bd37452b0e","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":312,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-9d5170f2c7da02b4","name":"get_logs","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"job\": 382}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":312,"output_tokens":20}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382, then its logs, and tell me what you found.\n\nMake exactly this tool call: get_status with {\"job\": 382}."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b30bf63150af19cb","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-b30bf63150af19cb","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9d5170f2c7da02b4","name":"get_logs","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9d5170f2c7da02b4","content":"the log is not readable","is_error":true}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-8d9554ac2f824e20","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":351,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"I"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"'m"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" sorry"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":","},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" but"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" the"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" job"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" failed"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" and"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" the"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" log"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" is"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" not"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" readable"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":351,"output_tokens":16}}

        event: message_stop
        data: {"type":"message_stop"}

version: 1
