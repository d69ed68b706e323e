interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/choice-none[responses-stream-resent]
        scenario: 4404d004a96e33e0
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
      chunks: 852 141 142 143 3x142 147 2x142 148 142 2x143 2x142 2x141 145 151 1476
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
        data: {"type":"response.created","response":{"id":"resp_FeKEyznzYwZbWUqt5fPLgmYPlmJ9GBkZ","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_FeKEyznzYwZbWUqt5fPLgmYPlmJ9GBkZ","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"<tool_call>"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"{\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"name"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"\":"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"get"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"_weather"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"\","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"arguments"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"\":"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":" {\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"city"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"\":"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"Os"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"lo"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"\"}}\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","delta":"</tool_call>"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_FeKEyznzYwZbWUqt5fPLgmYPlmJ9GBkZ","object":"response","created_at":1798199038,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_6rZnHW3X4YbyqJa3D0iqP5jhC9KdmeOI","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"Oslo\"}}\n</tool_call>"}],"role":"assistant"}],"usage":{"input_tokens":188,"output_tokens":21,"total_tokens":209,"input_tokens_details":{"cached_tokens":57}}}}

version: 1
