interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the weather in Oslo and in Lima, both at once."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"parallel_tool_calls":false,"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/one-call-at-a-time[responses-stream-resent]
        scenario: 4630d132b90cb33d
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
      chunks: 328 381 164 166 2x165 2x164 165 381 164 166 2x165 163 2x165 1103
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
        data: {"type":"response.created","response":{"id":"resp_7UHbNruKOpiLoErPPtjRb7wqaNB4ju7b","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_7UHbNruKOpiLoErPPtjRb7wqaNB4ju7b","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_myPxMUA5w6zb2BA6WnBzMg7qM9xPEGSC","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_myPxMUA5w6zb2BA6WnBzMg7qM9xPEGSC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_myPxMUA5w6zb2BA6WnBzMg7qM9xPEGSC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_myPxMUA5w6zb2BA6WnBzMg7qM9xPEGSC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_myPxMUA5w6zb2BA6WnBzMg7qM9xPEGSC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_myPxMUA5w6zb2BA6WnBzMg7qM9xPEGSC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_myPxMUA5w6zb2BA6WnBzMg7qM9xPEGSC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_myPxMUA5w6zb2BA6WnBzMg7qM9xPEGSC"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_myPxMUA5w6zb2BA6WnBzMg7qM9xPEGSC"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_jT37PafAeKDUokqeAGT3kaq1hmWiRiVn","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_jT37PafAeKDUokqeAGT3kaq1hmWiRiVn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_jT37PafAeKDUokqeAGT3kaq1hmWiRiVn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_jT37PafAeKDUokqeAGT3kaq1hmWiRiVn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_jT37PafAeKDUokqeAGT3kaq1hmWiRiVn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_jT37PafAeKDUokqeAGT3kaq1hmWiRiVn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"L","item_id":"fc_jT37PafAeKDUokqeAGT3kaq1hmWiRiVn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ima","item_id":"fc_jT37PafAeKDUokqeAGT3kaq1hmWiRiVn"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_jT37PafAeKDUokqeAGT3kaq1hmWiRiVn"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_myPxMUA5w6zb2BA6WnBzMg7qM9xPEGSC","name":"get_weather"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_jT37PafAeKDUokqeAGT3kaq1hmWiRiVn","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_7UHbNruKOpiLoErPPtjRb7wqaNB4ju7b","object":"response","created_at":1798199402,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_myPxMUA5w6zb2BA6WnBzMg7qM9xPEGSC","name":"get_weather"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_jT37PafAeKDUokqeAGT3kaq1hmWiRiVn","name":"get_weather"}],"usage":{"input_tokens":194,"output_tokens":42,"total_tokens":236,"input_tokens_details":{"cached_tokens":58}}}}

version: 1
