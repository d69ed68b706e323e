interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What time is it?"}],"tools":[{"type":"function","name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: arguments/none[responses-stream-resent]
        scenario: a000579ce2b3cc6c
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
      chunks: 328 378 163 676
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
        data: {"type":"response.created","response":{"id":"resp_o8sQwXpjkT3OKvnNGfWcCRxjS5iP4qCy","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_o8sQwXpjkT3OKvnNGfWcCRxjS5iP4qCy","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_tvkO3LNjsporK7PFIvnl2hZmUl3sSotO","name":"get_time","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_tvkO3LNjsporK7PFIvnl2hZmUl3sSotO"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_tvkO3LNjsporK7PFIvnl2hZmUl3sSotO"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{}","call_id":"fc_tvkO3LNjsporK7PFIvnl2hZmUl3sSotO","name":"get_time"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_o8sQwXpjkT3OKvnNGfWcCRxjS5iP4qCy","object":"response","created_at":1798197817,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{}","call_id":"fc_tvkO3LNjsporK7PFIvnl2hZmUl3sSotO","name":"get_time"}],"usage":{"input_tokens":169,"output_tokens":16,"total_tokens":185,"input_tokens_details":{"cached_tokens":0}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"What time is it?"},{"type":"function_call","call_id":"fc_tvkO3LNjsporK7PFIvnl2hZmUl3sSotO","name":"get_time","arguments":"{}"},{"type":"function_call_output","call_id":"fc_tvkO3LNjsporK7PFIvnl2hZmUl3sSotO","output":"half past twelve"}],"tools":[{"type":"function","name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 844 147 144 142 2x146 147 144 146 140 1327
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
        data: {"type":"response.created","response":{"id":"resp_3wuT6BMBpma5urKiKehMmCwwvvnNLPaz","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_3wuT6BMBpma5urKiKehMmCwwvvnNLPaz","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","delta":" current"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","delta":" time"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","delta":" twelve"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","delta":" thirty"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","delta":" minutes"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","delta":" past"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","delta":" twelve"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","text":"The current time is twelve thirty minutes past twelve."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The current time is twelve thirty minutes past twelve."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The current time is twelve thirty minutes past twelve."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_3wuT6BMBpma5urKiKehMmCwwvvnNLPaz","object":"response","created_at":1798197907,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_ZqwWuSv8MHXtXhTNo7ug9QuvkNUnLZ0F","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The current time is twelve thirty minutes past twelve."}],"role":"assistant"}],"usage":{"input_tokens":202,"output_tokens":11,"total_tokens":213,"input_tokens_details":{"cached_tokens":8}}}}

version: 1
