interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/five-calls[messages-stream-resent]
        scenario: d02a4fd8dcbb3d98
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
        data: {"type":"message_start","message":{"id":"chatcmpl-a5ed2205ffa2ae68","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":200,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-a64fff5b82883be6","name":"get_weather","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"city\": \"Oslo\"}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":1}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"\n"},"index":1}

        event: content_block_stop
        data: {"type":"content_block_stop","index":1}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-89a6b6bfada0dad4","name":"get_weather","input":{}},"index":2}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"city\": \"Lima\"}"},"index":2}

        event: content_block_stop
        data: {"type":"content_block_stop","index":2}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":3}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"\n"},"index":3}

        event: content_block_stop
        data: {"type":"content_block_stop","index":3}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-8a501bca20cc6ee5","name":"get_weather","input":{}},"index":4}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"city\": \"Cairo\"}"},"index":4}

        event: content_block_stop
        data: {"type":"content_block_stop","index":4}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":5}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"\n"},"index":5}

        event: content_block_stop
        data: {"type":"content_block_stop","index":5}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-ad24d34f237ee042","name":"get_weather","input":{}},"index":6}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"city\": \"Perth\"}"},"index":6}

        event: content_block_stop
        data: {"type":"content_block_stop","index":6}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":7}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"\n"},"index":7}

        event: content_block_stop
        data: {"type":"content_block_stop","index":7}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-82535566b65fdfe9","name":"get_weather","input":{}},"index":8}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"city\": \"Quito\"}"},"index":8}

        event: content_block_stop
        data: {"type":"content_block_stop","index":8}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":200,"output_tokens":105}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a64fff5b82883be6","name":"get_weather","input":{"city":"Oslo"}},{"type":"tool_use","id":"chatcmpl-tool-89a6b6bfada0dad4","name":"get_weather","input":{"city":"Lima"}},{"type":"tool_use","id":"chatcmpl-tool-8a501bca20cc6ee5","name":"get_weather","input":{"city":"Cairo"}},{"type":"tool_use","id":"chatcmpl-tool-ad24d34f237ee042","name":"get_weather","input":{"city":"Perth"}},{"type":"tool_use","id":"chatcmpl-tool-82535566b65fdfe9","name":"get_weather","input":{"city":"Quito"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a64fff5b82883be6","content":"snowy"},{"type":"tool_result","tool_use_id":"chatcmpl-tool-89a6b6bfada0dad4","content":"foggy"},{"type":"tool_result","tool_use_id":"chatcmpl-tool-8a501bca20cc6ee5","content":"dusty"},{"type":"tool_result","tool_use_id":"chatcmpl-tool-ad24d34f237ee042","content":"windy"},{"type":"tool_result","tool_use_id":"chatcmpl-tool-82535566b65fdfe9","content":"rainy"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":true,"temperature":0}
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
        data: {"type":"message_start","message":{"id":"chatcmpl-853ec0d152f85b26","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":350,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"The"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" weather"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" in"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" Oslo"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" is"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" snowy"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":350,"output_tokens":8}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the weather in Oslo, Lima, Cairo, Perth and Quito, all at once."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a64fff5b82883be6","name":"get_weather","input":{"city":"Oslo"}},{"type":"tool_use","id":"chatcmpl-tool-89a6b6bfada0dad4","name":"get_weather","input":{"city":"Lima"}},{"type":"tool_use","id":"chatcmpl-tool-8a501bca20cc6ee5","name":"get_weather","input":{"city":"Cairo"}},{"type":"tool_use","id":"chatcmpl-tool-ad24d34f237ee042","name":"get_weather","input":{"city":"Perth"}},{"type":"tool_use","id":"chatcmpl-tool-82535566b65fdfe9","name":"get_weather","input":{"city":"Quito"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-82535566b65fdfe9","content":"stormy"},{"type":"tool_result","tool_use_id":"chatcmpl-tool-ad24d34f237ee042","content":"humid"},{"type":"tool_result","tool_use_id":"chatcmpl-tool-8a501bca20cc6ee5","content":"sunny"},{"type":"tool_result","tool_use_id":"chatcmpl-tool-89a6b6bfada0dad4","content":"cloudy"},{"type":"tool_result","tool_use_id":"chatcmpl-tool-a64fff5b82883be6","content":"frosty"}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":true,"temperature":0}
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
        data: {"type":"message_start","message":{"id":"chatcmpl-988fdc4a604148cd","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":350,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"The"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" weather"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" in"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" Oslo"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" is"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" clear"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" In"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" Lima"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":","},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" it"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"'s"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" partly"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" cloudy"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" In"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" Cairo"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":","},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" it"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"'s"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" partly"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" cloudy"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" In"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" Perth"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":","},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" it"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"'s"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" partly"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" cloudy"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" In"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" Q"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"uito"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":","},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" it"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"'s"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" partly"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" cloudy"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":350,"output_tokens":41}}

        event: message_stop
        data: {"type":"message_stop"}

version: 1
