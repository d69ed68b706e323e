interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"function_call_output","call_id":"call_63f98b6e7d09bb06c8f89dd1","output":"nobody asked for this"},{"type":"message","role":"user","content":"How is job 382?"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/orphan-result[responses-stream-resent]
        scenario: c18509044bf81b73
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
      chunks: 328 380 164 2x165 166 163 704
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
        data: {"type":"response.created","response":{"id":"resp_wM4aeHh7588HzN9yh26aTIi1cazym4zJ","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_wM4aeHh7588HzN9yh26aTIi1cazym4zJ","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_LZdcE0R1jZUtiOIljeqKig8Q2W5SpSUs","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_LZdcE0R1jZUtiOIljeqKig8Q2W5SpSUs"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_LZdcE0R1jZUtiOIljeqKig8Q2W5SpSUs"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_LZdcE0R1jZUtiOIljeqKig8Q2W5SpSUs"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_LZdcE0R1jZUtiOIljeqKig8Q2W5SpSUs"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_LZdcE0R1jZUtiOIljeqKig8Q2W5SpSUs"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_LZdcE0R1jZUtiOIljeqKig8Q2W5SpSUs"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_LZdcE0R1jZUtiOIljeqKig8Q2W5SpSUs","name":"get_status"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_wM4aeHh7588HzN9yh26aTIi1cazym4zJ","object":"response","created_at":1798197856,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_LZdcE0R1jZUtiOIljeqKig8Q2W5SpSUs","name":"get_status"}],"usage":{"input_tokens":203,"output_tokens":20,"total_tokens":223,"input_tokens_details":{"cached_tokens":0}}}}

version: 1
