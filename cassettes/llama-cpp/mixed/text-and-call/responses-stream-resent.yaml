interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say what you are about to do, then get the status of job 382."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: mixed/text-and-call[responses-stream-resent]
        scenario: 6a9b6e184e956385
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
      chunks: 328 380 164 2x165 166 163 706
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
        data: {"type":"response.created","response":{"id":"resp_Hl5fwSXXrvy7cmXU9KnS4epywnXwiHfL","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Hl5fwSXXrvy7cmXU9KnS4epywnXwiHfL","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_L28PtGoqVEA7tnQ0meJryBm4EAXs0IKE","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_L28PtGoqVEA7tnQ0meJryBm4EAXs0IKE"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_L28PtGoqVEA7tnQ0meJryBm4EAXs0IKE"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_L28PtGoqVEA7tnQ0meJryBm4EAXs0IKE"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_L28PtGoqVEA7tnQ0meJryBm4EAXs0IKE"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_L28PtGoqVEA7tnQ0meJryBm4EAXs0IKE"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_L28PtGoqVEA7tnQ0meJryBm4EAXs0IKE"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_L28PtGoqVEA7tnQ0meJryBm4EAXs0IKE","name":"get_status"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Hl5fwSXXrvy7cmXU9KnS4epywnXwiHfL","object":"response","created_at":1798198795,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_L28PtGoqVEA7tnQ0meJryBm4EAXs0IKE","name":"get_status"}],"usage":{"input_tokens":199,"output_tokens":20,"total_tokens":219,"input_tokens_details":{"cached_tokens":177}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say what you are about to do, then get the status of job 382.\n\nFirst say in one sentence what you will do. Make exactly this tool call: get_status with {\"job\": 382}."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 328 380 164 2x165 166 163 706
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
        data: {"type":"response.created","response":{"id":"resp_ZkLhlYOJu9gP8AnflKmI993FZ3uxm8lm","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_ZkLhlYOJu9gP8AnflKmI993FZ3uxm8lm","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Q1nMwrZhuajp1ygZoZ6cQOdSygqCmZXc","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Q1nMwrZhuajp1ygZoZ6cQOdSygqCmZXc"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Q1nMwrZhuajp1ygZoZ6cQOdSygqCmZXc"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_Q1nMwrZhuajp1ygZoZ6cQOdSygqCmZXc"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_Q1nMwrZhuajp1ygZoZ6cQOdSygqCmZXc"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_Q1nMwrZhuajp1ygZoZ6cQOdSygqCmZXc"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_Q1nMwrZhuajp1ygZoZ6cQOdSygqCmZXc"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_Q1nMwrZhuajp1ygZoZ6cQOdSygqCmZXc","name":"get_status"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_ZkLhlYOJu9gP8AnflKmI993FZ3uxm8lm","object":"response","created_at":1798198959,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_Q1nMwrZhuajp1ygZoZ6cQOdSygqCmZXc","name":"get_status"}],"usage":{"input_tokens":224,"output_tokens":20,"total_tokens":244,"input_tokens_details":{"cached_tokens":177}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say what you are about to do, then get the status of job 382.\n\nFirst say in one sentence what you will do. Make exactly this tool call: get_status with {\"job\": 382}."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer","enum":[382]}},"required":["job"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 328 380 164 2x165 166 163 705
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
        data: {"type":"response.created","response":{"id":"resp_X7Z7WIUaleJcRdMKiJt85pBnfzQh0hUa","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_X7Z7WIUaleJcRdMKiJt85pBnfzQh0hUa","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_zJuLGgVXvzIfofZleoJW5dW0MlNwKwrF","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_zJuLGgVXvzIfofZleoJW5dW0MlNwKwrF"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_zJuLGgVXvzIfofZleoJW5dW0MlNwKwrF"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_zJuLGgVXvzIfofZleoJW5dW0MlNwKwrF"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_zJuLGgVXvzIfofZleoJW5dW0MlNwKwrF"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_zJuLGgVXvzIfofZleoJW5dW0MlNwKwrF"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_zJuLGgVXvzIfofZleoJW5dW0MlNwKwrF"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_zJuLGgVXvzIfofZleoJW5dW0MlNwKwrF","name":"get_status"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_X7Z7WIUaleJcRdMKiJt85pBnfzQh0hUa","object":"response","created_at":1798199104,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_zJuLGgVXvzIfofZleoJW5dW0MlNwKwrF","name":"get_status"}],"usage":{"input_tokens":230,"output_tokens":20,"total_tokens":250,"input_tokens_details":{"cached_tokens":92}}}}

version: 1
