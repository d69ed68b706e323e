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
        case: invalid/empty-call-id[responses-stream-resent]
        scenario: 295dc56641b36a16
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
        data: {"type":"response.created","response":{"id":"resp_q6zpO9mg6ygY2rSegzHFalNFpaG1pHH7","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_q6zpO9mg6ygY2rSegzHFalNFpaG1pHH7","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE","name":"get_status"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_q6zpO9mg6ygY2rSegzHFalNFpaG1pHH7","object":"response","created_at":1798197856,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE","name":"get_status"}],"usage":{"input_tokens":188,"output_tokens":20,"total_tokens":208,"input_tokens_details":{"cached_tokens":0}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"},{"type":"function_call","call_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE","output":"the job is still queued"},{"type":"function_call_output","call_id":"","output":"nobody asked for this"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 842 141 145 140 143 141 146 141 144 151 145 143 140 142 140 1341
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
        data: {"type":"response.created","response":{"id":"resp_gR0sKAGxMhDHjpSOxl9ysBNGmjEOBnEp","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_gR0sKAGxMhDHjpSOxl9ysBNGmjEOBnEp","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":"I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":"'m"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":" sorry"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":" but"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":" I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":" couldn"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":"'t"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":" find"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":" information"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":" about"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":" job"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":"382"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","text":"I'm sorry, but I couldn't find information about job 382."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I couldn't find information about job 382."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I couldn't find information about job 382."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_gR0sKAGxMhDHjpSOxl9ysBNGmjEOBnEp","object":"response","created_at":1798197938,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_dWbHgiSDnHAyBZe7NugsZzuCLyDLcLbl","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I couldn't find information about job 382."}],"role":"assistant"}],"usage":{"input_tokens":237,"output_tokens":16,"total_tokens":253,"input_tokens_details":{"cached_tokens":177}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"},{"type":"function_call","call_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_Y5Oawy9DmKyAUJljuQzXY3i0oiu7wCfE","output":"the job has failed"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 842 141 145 140 3x143 144 143 146 140 142 143 146 140 1329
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
        data: {"type":"response.created","response":{"id":"resp_eZ2RDs9Qfih8m84mD4IeedPeWhrNJg2e","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_eZ2RDs9Qfih8m84mD4IeedPeWhrNJg2e","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":"I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":"'m"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":" sorry"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":" but"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":" job"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":" with"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":" number"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":"382"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":" has"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":" failed"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","text":"I'm sorry, but the job with the number 382 has failed."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but the job with the number 382 has failed."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but the job with the number 382 has failed."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_eZ2RDs9Qfih8m84mD4IeedPeWhrNJg2e","object":"response","created_at":1798198050,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_W3BMSz0lW7o7IY7F09OJpIZr41VnBBtZ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but the job with the number 382 has failed."}],"role":"assistant"}],"usage":{"input_tokens":226,"output_tokens":16,"total_tokens":242,"input_tokens_details":{"cached_tokens":207}}}}

version: 1
