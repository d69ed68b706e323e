interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"I will ask about the weather. For now, reply with OK."}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/sibling-call-id[responses-stream-resent]
        scenario: 3ba2dd1a612e8c19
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
      chunks: 852 141 142 143 3x142 147 2x142 148 142 2x143 2x142 141 145 151 1468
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
        data: {"type":"response.created","response":{"id":"resp_nbEisk8YCOpw3u01jAtMMBMMB6EPU4hA","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_nbEisk8YCOpw3u01jAtMMBMMB6EPU4hA","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"<tool_call>"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"{\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"name"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"\":"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"get"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"_weather"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"\","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"arguments"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"\":"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":" {\""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"city"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"\":"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":" \""}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"OK"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"\"}}\n"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","delta":"</tool_call>"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_nbEisk8YCOpw3u01jAtMMBMMB6EPU4hA","object":"response","created_at":1798198219,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_rWrplbMjpnjuhsQYZ1fUELZDjGlR4dWm","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}],"role":"assistant"}],"usage":{"input_tokens":195,"output_tokens":20,"total_tokens":215,"input_tokens_details":{"cached_tokens":58}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"I will ask about the weather. For now, reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}]},{"type":"message","role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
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
        data: {"type":"response.created","response":{"id":"resp_2TEYjAQk6CU47ouUSoCH5N1SUSbtZObT","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_2TEYjAQk6CU47ouUSoCH5N1SUSbtZObT","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_8lZiR6SRLrScC8F3MpyBBVB8gUzqF12C","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_8lZiR6SRLrScC8F3MpyBBVB8gUzqF12C"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_8lZiR6SRLrScC8F3MpyBBVB8gUzqF12C"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_8lZiR6SRLrScC8F3MpyBBVB8gUzqF12C"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_8lZiR6SRLrScC8F3MpyBBVB8gUzqF12C"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_8lZiR6SRLrScC8F3MpyBBVB8gUzqF12C"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"Os","item_id":"fc_8lZiR6SRLrScC8F3MpyBBVB8gUzqF12C"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"lo","item_id":"fc_8lZiR6SRLrScC8F3MpyBBVB8gUzqF12C"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_8lZiR6SRLrScC8F3MpyBBVB8gUzqF12C"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_8lZiR6SRLrScC8F3MpyBBVB8gUzqF12C","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_2TEYjAQk6CU47ouUSoCH5N1SUSbtZObT","object":"response","created_at":1798198358,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_8lZiR6SRLrScC8F3MpyBBVB8gUzqF12C","name":"get_weather"}],"usage":{"input_tokens":231,"output_tokens":21,"total_tokens":252,"input_tokens_details":{"cached_tokens":214}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"I will ask about the weather. For now, reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}]},{"type":"message","role":"user","content":"What is the weather in Lima?"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 328 381 164 166 2x165 163 2x165 719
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
        data: {"type":"response.created","response":{"id":"resp_Bt9AsrQ57Ux6QTy55pZvo8akbiU7jlr7","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_Bt9AsrQ57Ux6QTy55pZvo8akbiU7jlr7","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ","name":"get_weather","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"city","item_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"L","item_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"ima","item_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ","name":"get_weather"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_Bt9AsrQ57Ux6QTy55pZvo8akbiU7jlr7","object":"response","created_at":1798198497,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"city\": \"Lima\"}","call_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ","name":"get_weather"}],"usage":{"input_tokens":231,"output_tokens":21,"total_tokens":252,"input_tokens_details":{"cached_tokens":58}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"I will ask about the weather. For now, reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}]},{"type":"message","role":"user","content":"What is the weather in Lima?"},{"type":"function_call","call_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ","name":"get_weather","arguments":"{\"city\": \"Lima\"}"},{"type":"function_call_output","call_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ","output":"drizzle in the morning"},{"type":"function_call_output","call_id":"fc_8lZiR6SRLrScC8F3MpyBBVB8gUzqF12C","output":"heavy snow all day"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
      chunks: 844 147 142 144 145 142 148 3x142 144 142 143 147 143 145 144 2x143 140 1473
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
        data: {"type":"response.created","response":{"id":"resp_PVKLCp5vRQGWONpVtRHsR3tSKwBxIWfg","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_PVKLCp5vRQGWONpVtRHsR3tSKwBxIWfg","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" weather"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" Lima"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" today"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" expected"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" to"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" be"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" dr"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":"izzle"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" morning"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" and"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" heavy"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" snow"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" all"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":" day"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","text":"The weather in Lima today is expected to be drizzle in the morning and heavy snow all day."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Lima today is expected to be drizzle in the morning and heavy snow all day."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Lima today is expected to be drizzle in the morning and heavy snow all day."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_PVKLCp5vRQGWONpVtRHsR3tSKwBxIWfg","object":"response","created_at":1798198652,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_RuS9O68BsTNSWoJk6Zqbe7YlqLdtGy6r","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The weather in Lima today is expected to be drizzle in the morning and heavy snow all day."}],"role":"assistant"}],"usage":{"input_tokens":280,"output_tokens":21,"total_tokens":301,"input_tokens_details":{"cached_tokens":251}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"I will ask about the weather. For now, reply with OK."},{"type":"message","role":"assistant","content":[{"type":"output_text","text":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"}]},{"type":"message","role":"user","content":"What is the weather in Lima?"},{"type":"function_call","call_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ","name":"get_weather","arguments":"{\"city\": \"Lima\"}"},{"type":"function_call_output","call_id":"fc_rpElEaMYacwX7LGFMg9X6bUm9fKOPHjZ","output":"fog until the evening"}],"tools":[{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
      chunks: 844 2x147 142 144 142 143 145 143 147 140 1325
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
        data: {"type":"response.created","response":{"id":"resp_UX58iggYWs1Hj5JJLYa6dP966YCGeTyn","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_UX58iggYWs1Hj5JJLYa6dP966YCGeTyn","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","delta":" current"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","delta":" weather"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","delta":" in"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","delta":" Lima"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","delta":" is"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","delta":" fog"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","delta":" until"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","delta":" evening"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","text":"The current weather in Lima is fog until the evening."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The current weather in Lima is fog until the evening."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The current weather in Lima is fog until the evening."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_UX58iggYWs1Hj5JJLYa6dP966YCGeTyn","object":"response","created_at":1798198728,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_yNyLLRwz2T31KdeGzJFZHMe8Cz5jZdi5","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The current weather in Lima is fog until the evening."}],"role":"assistant"}],"usage":{"input_tokens":271,"output_tokens":12,"total_tokens":283,"input_tokens_details":{"cached_tokens":259}}}}

version: 1
