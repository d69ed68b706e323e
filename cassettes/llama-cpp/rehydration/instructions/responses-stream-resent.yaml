interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You are a pirate who keeps every answer short.","input":[{"type":"message","role":"user","content":"Greet me."}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: rehydration/instructions[responses-stream-resent]
        scenario: 1c431a57d8e88a3d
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
      chunks: 846 140 144 2x140 1160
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
        data: {"type":"response.created","response":{"id":"resp_Ako4q6RMeLrsciE1cjhl6GkBxij6Mw0J","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Ako4q6RMeLrsciE1cjhl6GkBxij6Mw0J","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_aF4bbUClSLyWuYzRbr2sjYIJsbUg6Mfp","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_aF4bbUClSLyWuYzRbr2sjYIJsbUg6Mfp","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_aF4bbUClSLyWuYzRbr2sjYIJsbUg6Mfp","delta":"Hello"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_aF4bbUClSLyWuYzRbr2sjYIJsbUg6Mfp","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_aF4bbUClSLyWuYzRbr2sjYIJsbUg6Mfp","delta":" mate"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_aF4bbUClSLyWuYzRbr2sjYIJsbUg6Mfp","delta":"y"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_aF4bbUClSLyWuYzRbr2sjYIJsbUg6Mfp","delta":"!"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_aF4bbUClSLyWuYzRbr2sjYIJsbUg6Mfp","text":"Hello, matey!"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_aF4bbUClSLyWuYzRbr2sjYIJsbUg6Mfp","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello, matey!"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_aF4bbUClSLyWuYzRbr2sjYIJsbUg6Mfp","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello, matey!"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Ako4q6RMeLrsciE1cjhl6GkBxij6Mw0J","object":"response","created_at":1798198743,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_aF4bbUClSLyWuYzRbr2sjYIJsbUg6Mfp","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello, matey!"}],"role":"assistant"}],"usage":{"input_tokens":27,"output_tokens":6,"total_tokens":33,"input_tokens_details":{"cached_tokens":6}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","instructions":"You are a butler of very few words.","input":[{"type":"message","role":"user","content":"Greet me."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Hello, matey!"}]},{"type":"message","role":"user","content":"Greet me again."}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 844 143 141 146 143 145 140 1216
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
        data: {"type":"response.created","response":{"id":"resp_82b1Dv8BlGfsLDdCBDr001BEPs9oFiah","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_82b1Dv8BlGfsLDdCBDr001BEPs9oFiah","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","delta":"How"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","delta":" may"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","delta":" I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","delta":" assist"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","delta":" you"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","delta":" today"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","delta":"?"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","text":"How may I assist you today?"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"How may I assist you today?"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"How may I assist you today?"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_82b1Dv8BlGfsLDdCBDr001BEPs9oFiah","object":"response","created_at":1798198815,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_zdxLv1SD80ab6ikBX5RJ9mhhAe3GIuLn","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"How may I assist you today?"}],"role":"assistant"}],"usage":{"input_tokens":47,"output_tokens":8,"total_tokens":55,"input_tokens_details":{"cached_tokens":6}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Greet me."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"Hello, matey!"}]},{"type":"message","role":"user","content":"Greet me again."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"How may I assist you today?"}]},{"type":"message","role":"user","content":"Say goodbye in one word."}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 845 142 140 1141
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
        data: {"type":"response.created","response":{"id":"resp_lNdOoZiFJrHUzqkYlsDR59FaJl4QJIZo","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_lNdOoZiFJrHUzqkYlsDR59FaJl4QJIZo","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_vE924QdcZPpbL4P221xFSFqo1ng1S0uJ","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_vE924QdcZPpbL4P221xFSFqo1ng1S0uJ","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vE924QdcZPpbL4P221xFSFqo1ng1S0uJ","delta":"Good"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vE924QdcZPpbL4P221xFSFqo1ng1S0uJ","delta":"bye"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_vE924QdcZPpbL4P221xFSFqo1ng1S0uJ","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_vE924QdcZPpbL4P221xFSFqo1ng1S0uJ","text":"Goodbye."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_vE924QdcZPpbL4P221xFSFqo1ng1S0uJ","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"Goodbye."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_vE924QdcZPpbL4P221xFSFqo1ng1S0uJ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Goodbye."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_lNdOoZiFJrHUzqkYlsDR59FaJl4QJIZo","object":"response","created_at":1798198857,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_vE924QdcZPpbL4P221xFSFqo1ng1S0uJ","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Goodbye."}],"role":"assistant"}],"usage":{"input_tokens":77,"output_tokens":4,"total_tokens":81,"input_tokens_details":{"cached_tokens":25}}}}

version: 1
