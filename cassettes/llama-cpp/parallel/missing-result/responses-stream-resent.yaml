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
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
      side: client
      notes:
        turn: 1
      chunks: 328 380 164 2x165 166 163 381 164 166 2x165 2x164 165 1090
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
        data: {"type":"response.created","response":{"id":"resp_0GpFM2DxWmcOEdkQ7GcxVSMCbGY7elNG","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_0GpFM2DxWmcOEdkQ7GcxVSMCbGY7elNG","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_d7YwRqkwLSzlbl1EfHCKxxaUPdIPBuRh","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_d7YwRqkwLSzlbl1EfHCKxxaUPdIPBuRh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_d7YwRqkwLSzlbl1EfHCKxxaUPdIPBuRh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_d7YwRqkwLSzlbl1EfHCKxxaUPdIPBuRh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_d7YwRqkwLSzlbl1EfHCKxxaUPdIPBuRh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_d7YwRqkwLSzlbl1EfHCKxxaUPdIPBuRh"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_d7YwRqkwLSzlbl1EfHCKxxaUPdIPBuRh"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_rL5a08VYcqYjUDqGRlkoo6nBYgBxC3Om","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_rL5a08VYcqYjUDqGRlkoo6nBYgBxC3Om"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_rL5a08VYcqYjUDqGRlkoo6nBYgBxC3Om"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_rL5a08VYcqYjUDqGRlkoo6nBYgBxC3Om"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_rL5a08VYcqYjUDqGRlkoo6nBYgBxC3Om"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_rL5a08VYcqYjUDqGRlkoo6nBYgBxC3Om"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_rL5a08VYcqYjUDqGRlkoo6nBYgBxC3Om"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_rL5a08VYcqYjUDqGRlkoo6nBYgBxC3Om"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_rL5a08VYcqYjUDqGRlkoo6nBYgBxC3Om"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_d7YwRqkwLSzlbl1EfHCKxxaUPdIPBuRh","name":"get_status"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_rL5a08VYcqYjUDqGRlkoo6nBYgBxC3Om","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_0GpFM2DxWmcOEdkQ7GcxVSMCbGY7elNG","object":"response","created_at":1798198787,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_d7YwRqkwLSzlbl1EfHCKxxaUPdIPBuRh","name":"get_status"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_rL5a08VYcqYjUDqGRlkoo6nBYgBxC3Om","name":"get_weather"}],"usage":{"input_tokens":256,"output_tokens":41,"total_tokens":297,"input_tokens_details":{"cached_tokens":116}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once.\n\nMake exactly these tool calls at once: get_status with {\"job\": 382}; get_weather with {\"city\": \"Oslo\"}."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 328 380 164 2x165 166 163 381 164 166 2x165 2x164 165 1090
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
        data: {"type":"response.created","response":{"id":"resp_GFk6xlwk17KTLw3i4ASTjHSWR30t9DZT","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_GFk6xlwk17KTLw3i4ASTjHSWR30t9DZT","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_nuC8dnVkFMqGH8nNhUi6E06ftOv3PjTj","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_nuC8dnVkFMqGH8nNhUi6E06ftOv3PjTj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_nuC8dnVkFMqGH8nNhUi6E06ftOv3PjTj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_nuC8dnVkFMqGH8nNhUi6E06ftOv3PjTj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_nuC8dnVkFMqGH8nNhUi6E06ftOv3PjTj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_nuC8dnVkFMqGH8nNhUi6E06ftOv3PjTj"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_nuC8dnVkFMqGH8nNhUi6E06ftOv3PjTj"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_3d9Zqp8qcnOOhw4WzrJwpQiVjBpb3tey","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_3d9Zqp8qcnOOhw4WzrJwpQiVjBpb3tey"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_3d9Zqp8qcnOOhw4WzrJwpQiVjBpb3tey"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_3d9Zqp8qcnOOhw4WzrJwpQiVjBpb3tey"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_3d9Zqp8qcnOOhw4WzrJwpQiVjBpb3tey"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_3d9Zqp8qcnOOhw4WzrJwpQiVjBpb3tey"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_3d9Zqp8qcnOOhw4WzrJwpQiVjBpb3tey"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_3d9Zqp8qcnOOhw4WzrJwpQiVjBpb3tey"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_3d9Zqp8qcnOOhw4WzrJwpQiVjBpb3tey"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_nuC8dnVkFMqGH8nNhUi6E06ftOv3PjTj","name":"get_status"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_3d9Zqp8qcnOOhw4WzrJwpQiVjBpb3tey","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_GFk6xlwk17KTLw3i4ASTjHSWR30t9DZT","object":"response","created_at":1798199095,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_nuC8dnVkFMqGH8nNhUi6E06ftOv3PjTj","name":"get_status"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_3d9Zqp8qcnOOhw4WzrJwpQiVjBpb3tey","name":"get_weather"}],"usage":{"input_tokens":284,"output_tokens":41,"total_tokens":325,"input_tokens_details":{"cached_tokens":250}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once.\n\nMake exactly these tool calls at once: get_status with {\"job\": 382}; get_weather with {\"city\": \"Oslo\"}."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer","enum":[382]}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string","enum":["Oslo"]}},"required":["city"]}}],"tool_choice":"required","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 328 380 164 2x165 166 163 381 164 166 2x165 2x164 165 1090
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
        data: {"type":"response.created","response":{"id":"resp_3zbLthkEH2dLGLGY8wjgL1xg6jmJ4Occ","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_3zbLthkEH2dLGLGY8wjgL1xg6jmJ4Occ","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_SvV7aGltZJFfCY5jbKBt66AB9ma7XUdi","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_SvV7aGltZJFfCY5jbKBt66AB9ma7XUdi"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_SvV7aGltZJFfCY5jbKBt66AB9ma7XUdi"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_SvV7aGltZJFfCY5jbKBt66AB9ma7XUdi"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_SvV7aGltZJFfCY5jbKBt66AB9ma7XUdi"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_SvV7aGltZJFfCY5jbKBt66AB9ma7XUdi"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_SvV7aGltZJFfCY5jbKBt66AB9ma7XUdi"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_hfoidWbcZiM2q6ra3bVpV48HzKKia8sX","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_hfoidWbcZiM2q6ra3bVpV48HzKKia8sX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_hfoidWbcZiM2q6ra3bVpV48HzKKia8sX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_hfoidWbcZiM2q6ra3bVpV48HzKKia8sX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_hfoidWbcZiM2q6ra3bVpV48HzKKia8sX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_hfoidWbcZiM2q6ra3bVpV48HzKKia8sX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_hfoidWbcZiM2q6ra3bVpV48HzKKia8sX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_hfoidWbcZiM2q6ra3bVpV48HzKKia8sX"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_hfoidWbcZiM2q6ra3bVpV48HzKKia8sX"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_SvV7aGltZJFfCY5jbKBt66AB9ma7XUdi","name":"get_status"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_hfoidWbcZiM2q6ra3bVpV48HzKKia8sX","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_3zbLthkEH2dLGLGY8wjgL1xg6jmJ4Occ","object":"response","created_at":1798199388,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_SvV7aGltZJFfCY5jbKBt66AB9ma7XUdi","name":"get_status"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_hfoidWbcZiM2q6ra3bVpV48HzKKia8sX","name":"get_weather"}],"usage":{"input_tokens":297,"output_tokens":41,"total_tokens":338,"input_tokens_details":{"cached_tokens":108}}}}

version: 1
