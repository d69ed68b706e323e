interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/unknown-call-id[responses-stream-resent]
        scenario: 2b00ea26565d7ceb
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
        data: {"type":"response.created","response":{"id":"resp_Romue0wqY8f6XTn3LltsFBQ3S2zg2VW5","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Romue0wqY8f6XTn3LltsFBQ3S2zg2VW5","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR","name":"get_status"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Romue0wqY8f6XTn3LltsFBQ3S2zg2VW5","object":"response","created_at":1798197942,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR","name":"get_status"}],"usage":{"input_tokens":188,"output_tokens":20,"total_tokens":208,"input_tokens_details":{"cached_tokens":58}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"},{"type":"function_call","call_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR","output":"the job is still queued"},{"type":"function_call_output","call_id":"fc_462f6232bae9e51733354044d80108a5","output":"nobody asked for this"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 842 141 145 140 143 141 146 141 144 143 147 146 142 143 140 142 140 1357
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
        data: {"type":"response.created","response":{"id":"resp_vbFZRokw2ptCbbW0YYHilvraf4EbhcOq","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_vbFZRokw2ptCbbW0YYHilvraf4EbhcOq","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":"I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":"'m"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":" sorry"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":" but"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":" I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":" couldn"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":"'t"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":" find"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":" current"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":" status"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":" of"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":" job"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":"382"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","text":"I'm sorry, but I couldn't find the current status of job 382."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I couldn't find the current status of job 382."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I couldn't find the current status of job 382."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_vbFZRokw2ptCbbW0YYHilvraf4EbhcOq","object":"response","created_at":1798198085,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_KHQyIYDX0EDhAYVTKWo9o7A3xDv646e6","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I couldn't find the current status of job 382."}],"role":"assistant"}],"usage":{"input_tokens":237,"output_tokens":18,"total_tokens":255,"input_tokens_details":{"cached_tokens":177}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"},{"type":"function_call","call_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_VO0bzVErh9ZggLbYCsHgHJQWaM4BKLuR","output":"the job has failed"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 842 141 145 140 3x143 144 142 140 142 143 146 140 1297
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
        data: {"type":"response.created","response":{"id":"resp_GE3QodIgSLcDOXpNnAOZQYoZycc0zVLd","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_GE3QodIgSLcDOXpNnAOZQYoZycc0zVLd","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":"I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":"'m"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":" sorry"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":" but"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":" job"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":" with"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":" ID"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":"382"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":" has"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":" failed"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","text":"I'm sorry, but the job with ID 382 has failed."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but the job with ID 382 has failed."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but the job with ID 382 has failed."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_GE3QodIgSLcDOXpNnAOZQYoZycc0zVLd","object":"response","created_at":1798198214,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_VHvhwwszHQepzbCkq9UGbd0Mj0J2yBUo","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but the job with ID 382 has failed."}],"role":"assistant"}],"usage":{"input_tokens":226,"output_tokens":15,"total_tokens":241,"input_tokens_details":{"cached_tokens":217}}}}

version: 1
