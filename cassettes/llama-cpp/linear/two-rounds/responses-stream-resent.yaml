interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/two-rounds[responses-stream-resent]
        scenario: c619c78523046574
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
      chunks: 328 381 164 166 2x165 2x164 165 719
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
        data: {"type":"response.created","response":{"id":"resp_mMPBixH23oiuShKlJWmTOStvPrj5fWhR","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_mMPBixH23oiuShKlJWmTOStvPrj5fWhR","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_mMPBixH23oiuShKlJWmTOStvPrj5fWhR","object":"response","created_at":1798198229,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6","name":"get_weather"}],"usage":{"input_tokens":188,"output_tokens":21,"total_tokens":209,"input_tokens_details":{"cached_tokens":58}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What is the weather in Oslo?"},{"type":"function_call","call_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6","output":"heavy snow all day"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 844 147 142 144 145 142 145 144 2x143 140 1305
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
        data: {"type":"response.created","response":{"id":"resp_4ZMOk0qWc6nnylsCuuJveGYqQXlmBWvL","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_4ZMOk0qWc6nnylsCuuJveGYqQXlmBWvL","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","delta":" weather"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","delta":" Oslo"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","delta":" today"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","delta":" heavy"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","delta":" snow"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","delta":" all"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","delta":" day"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","text":"The weather in Oslo today is heavy snow all day."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Oslo today is heavy snow all day."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Oslo today is heavy snow all day."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_4ZMOk0qWc6nnylsCuuJveGYqQXlmBWvL","object":"response","created_at":1798198314,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_6e4iCMqb2Mp2Qntqu9ignGxg8vZShg0x","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Oslo today is heavy snow all day."}],"role":"assistant"}],"usage":{"input_tokens":227,"output_tokens":12,"total_tokens":239,"input_tokens_details":{"cached_tokens":208}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What is the weather in Oslo?"},{"type":"function_call","call_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6","output":"heavy snow all day"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"The weather in Oslo today is heavy snow all day."}]},{"type":"message","role":"user","content":"And what is the weather in Lima?"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 328 381 164 166 2x165 163 2x165 720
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
        data: {"type":"response.created","response":{"id":"resp_InzUJNMWWZ8OxhZu4Rxf7HvcCHbav9Je","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_InzUJNMWWZ8OxhZu4Rxf7HvcCHbav9Je","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"L","item_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ima","item_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_InzUJNMWWZ8OxhZu4Rxf7HvcCHbav9Je","object":"response","created_at":1798198450,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg","name":"get_weather"}],"usage":{"input_tokens":256,"output_tokens":21,"total_tokens":277,"input_tokens_details":{"cached_tokens":176}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What is the weather in Oslo?"},{"type":"function_call","call_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"fc_dz5mKJJzBmg9oCYij1MQJdYWXAkg1Ig6","output":"heavy snow all day"},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"The weather in Oslo today is heavy snow all day."}]},{"type":"message","role":"user","content":"And what is the weather in Lima?"},{"type":"function_call","call_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg","name":"get_weather","arguments":"{\"city\": \"Lima\"}"},{"type":"function_call_output","call_id":"fc_EN3QcPkouca8n5tkRzc4sYAE5lnDe8bg","output":"fog until the evening"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
      chunks: 844 147 142 144 145 142 143 145 143 147 140 1317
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
        data: {"type":"response.created","response":{"id":"resp_JxYI3x7IOIXfCNkdGoeXXkQVzpX2yIQW","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_JxYI3x7IOIXfCNkdGoeXXkQVzpX2yIQW","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","delta":" weather"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","delta":" Lima"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","delta":" today"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","delta":" fog"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","delta":" until"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","delta":" evening"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","text":"The weather in Lima today is fog until the evening."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Lima today is fog until the evening."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Lima today is fog until the evening."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_JxYI3x7IOIXfCNkdGoeXXkQVzpX2yIQW","object":"response","created_at":1798198546,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_IB9QNTLL0Q0H9NLrAJSbX3J9ohs67Yh9","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Lima today is fog until the evening."}],"role":"assistant"}],"usage":{"input_tokens":296,"output_tokens":12,"total_tokens":308,"input_tokens_details":{"cached_tokens":276}}}}

version: 1
