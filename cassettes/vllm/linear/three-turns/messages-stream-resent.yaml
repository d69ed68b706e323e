interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382. If it failed, get its logs, and then restart it."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/three-turns[messages-stream-resent]
        scenario: 58920654f875f5b1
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
        data: {"type":"message_start","message":{"id":"chatcmpl-89b4b7fbdc61e4e6","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":315,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-86c3054d7c0c9f4f","name":"get_status","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"job\": 382}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":315,"output_tokens":20}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382. If it failed, get its logs, and then restart it."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-86c3054d7c0c9f4f","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-86c3054d7c0c9f4f","content":"the job has failed"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":true,"temperature":0}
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
        data: {"type":"message_start","message":{"id":"chatcmpl-af9f7ae009fff601","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":353,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-8e5b4e58b98ca12c","name":"get_logs","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"job\": 382}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":353,"output_tokens":20}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382. If it failed, get its logs, and then restart it."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-86c3054d7c0c9f4f","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-86c3054d7c0c9f4f","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-8e5b4e58b98ca12c","name":"get_logs","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-8e5b4e58b98ca12c","content":"ran out of memory"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":true,"temperature":0}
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
        data: {"type":"message_start","message":{"id":"chatcmpl-82d73435334adb28","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":391,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-b021a220200b807c","name":"restart_job","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"job\": 382}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":391,"output_tokens":20}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382. If it failed, get its logs, and then restart it."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-86c3054d7c0c9f4f","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-86c3054d7c0c9f4f","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-8e5b4e58b98ca12c","name":"get_logs","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-8e5b4e58b98ca12c","content":"ran out of memory"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b021a220200b807c","name":"restart_job","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-b021a220200b807c","content":"restarted just now"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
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
        data: {"type":"message_start","message":{"id":"chatcmpl-b1ac307c33ddd0a5","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":429,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"The"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" job"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" "},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"382"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" has"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" been"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" restarted"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":429,"output_tokens":9}}

        event: message_stop
        data: {"type":"message_stop"}

version: 1
