interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}},{"type":"function","name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}],"tool_choice":{"type":"function","name":"get_time"},"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/choice-named[responses-stream-resent]
        scenario: 024f82cf52b3e07b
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
      chunks: 328 381 164 166 2x165 2x164 165 720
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
        data: {"type":"response.created","response":{"id":"resp_iZkabrSkw9poDnf0hMr696X5dGBOnt3e","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_iZkabrSkw9poDnf0hMr696X5dGBOnt3e","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_V6scGK7PndNpfnxEkq58ZpfrcLFa7kqD","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_V6scGK7PndNpfnxEkq58ZpfrcLFa7kqD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_V6scGK7PndNpfnxEkq58ZpfrcLFa7kqD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_V6scGK7PndNpfnxEkq58ZpfrcLFa7kqD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_V6scGK7PndNpfnxEkq58ZpfrcLFa7kqD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_V6scGK7PndNpfnxEkq58ZpfrcLFa7kqD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_V6scGK7PndNpfnxEkq58ZpfrcLFa7kqD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_V6scGK7PndNpfnxEkq58ZpfrcLFa7kqD"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_V6scGK7PndNpfnxEkq58ZpfrcLFa7kqD"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_V6scGK7PndNpfnxEkq58ZpfrcLFa7kqD","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_iZkabrSkw9poDnf0hMr696X5dGBOnt3e","object":"response","created_at":1798199166,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_V6scGK7PndNpfnxEkq58ZpfrcLFa7kqD","name":"get_weather"}],"usage":{"input_tokens":228,"output_tokens":21,"total_tokens":249,"input_tokens_details":{"cached_tokens":141}}}}

version: 1
