interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382, then its logs, and tell me what you found."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: loops/until-done[responses-stream-resent]
        scenario: bf5c7880539183ba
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
      chunks: 328 380 164 2x165 166 163 378 164 2x165 166 163 1072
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
        data: {"type":"response.created","response":{"id":"resp_cEanINGGx544stLooqWFVWK5ashTulKU","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_cEanINGGx544stLooqWFVWK5ashTulKU","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_um7f5qr8TwHhcj1IbqKvMUUOMxXiby9i","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_um7f5qr8TwHhcj1IbqKvMUUOMxXiby9i"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_um7f5qr8TwHhcj1IbqKvMUUOMxXiby9i"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_um7f5qr8TwHhcj1IbqKvMUUOMxXiby9i"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_um7f5qr8TwHhcj1IbqKvMUUOMxXiby9i"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_um7f5qr8TwHhcj1IbqKvMUUOMxXiby9i"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_um7f5qr8TwHhcj1IbqKvMUUOMxXiby9i"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_9syd5UcOPd79vU3EHWQiGqRnYqHvlUEd","name":"get_logs","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_9syd5UcOPd79vU3EHWQiGqRnYqHvlUEd"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_9syd5UcOPd79vU3EHWQiGqRnYqHvlUEd"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_9syd5UcOPd79vU3EHWQiGqRnYqHvlUEd"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_9syd5UcOPd79vU3EHWQiGqRnYqHvlUEd"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_9syd5UcOPd79vU3EHWQiGqRnYqHvlUEd"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_9syd5UcOPd79vU3EHWQiGqRnYqHvlUEd"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_um7f5qr8TwHhcj1IbqKvMUUOMxXiby9i","name":"get_status"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_9syd5UcOPd79vU3EHWQiGqRnYqHvlUEd","name":"get_logs"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_cEanINGGx544stLooqWFVWK5ashTulKU","object":"response","created_at":1798198430,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_um7f5qr8TwHhcj1IbqKvMUUOMxXiby9i","name":"get_status"},{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_9syd5UcOPd79vU3EHWQiGqRnYqHvlUEd","name":"get_logs"}],"usage":{"input_tokens":259,"output_tokens":40,"total_tokens":299,"input_tokens_details":{"cached_tokens":102}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382, then its logs, and tell me what you found.\n\nMake exactly this tool call: get_status with {\"job\": 382}."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 328 380 164 2x165 166 163 378 164 2x165 166 163 1072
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
        data: {"type":"response.created","response":{"id":"resp_5QYmoAtQlurJsDkd6MfukMo7jDc8jHe2","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_5QYmoAtQlurJsDkd6MfukMo7jDc8jHe2","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_KAQxb2nMmE6TwCohM80I0cmKrXH2KB5q","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_KAQxb2nMmE6TwCohM80I0cmKrXH2KB5q"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_KAQxb2nMmE6TwCohM80I0cmKrXH2KB5q"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_KAQxb2nMmE6TwCohM80I0cmKrXH2KB5q"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_KAQxb2nMmE6TwCohM80I0cmKrXH2KB5q"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_KAQxb2nMmE6TwCohM80I0cmKrXH2KB5q"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_KAQxb2nMmE6TwCohM80I0cmKrXH2KB5q"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_ASndWVG0cgMbXsYWHzrqRSdCQVttmZEH","name":"get_logs","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_ASndWVG0cgMbXsYWHzrqRSdCQVttmZEH"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_ASndWVG0cgMbXsYWHzrqRSdCQVttmZEH"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_ASndWVG0cgMbXsYWHzrqRSdCQVttmZEH"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_ASndWVG0cgMbXsYWHzrqRSdCQVttmZEH"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_ASndWVG0cgMbXsYWHzrqRSdCQVttmZEH"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_ASndWVG0cgMbXsYWHzrqRSdCQVttmZEH"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_KAQxb2nMmE6TwCohM80I0cmKrXH2KB5q","name":"get_status"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_ASndWVG0cgMbXsYWHzrqRSdCQVttmZEH","name":"get_logs"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_5QYmoAtQlurJsDkd6MfukMo7jDc8jHe2","object":"response","created_at":1798198708,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_KAQxb2nMmE6TwCohM80I0cmKrXH2KB5q","name":"get_status"},{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_ASndWVG0cgMbXsYWHzrqRSdCQVttmZEH","name":"get_logs"}],"usage":{"input_tokens":274,"output_tokens":40,"total_tokens":314,"input_tokens_details":{"cached_tokens":253}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382, then its logs, and tell me what you found.\n\nMake exactly this tool call: get_status with {\"job\": 382}."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer","enum":[382]}},"required":["job"]}},{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"function","name":"get_status"},"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 328 380 164 2x165 166 163 378 164 2x165 166 163 1072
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
        data: {"type":"response.created","response":{"id":"resp_IDdlfvAy4Am4NctfIOhgduPZhALE3bOX","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_IDdlfvAy4Am4NctfIOhgduPZhALE3bOX","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_9Ix4HFNRhLMKGa7LeiqQ4OiOI0N2AJXx","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_9Ix4HFNRhLMKGa7LeiqQ4OiOI0N2AJXx"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_9Ix4HFNRhLMKGa7LeiqQ4OiOI0N2AJXx"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_9Ix4HFNRhLMKGa7LeiqQ4OiOI0N2AJXx"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_9Ix4HFNRhLMKGa7LeiqQ4OiOI0N2AJXx"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_9Ix4HFNRhLMKGa7LeiqQ4OiOI0N2AJXx"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_9Ix4HFNRhLMKGa7LeiqQ4OiOI0N2AJXx"}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_eOOVM4wE4I6KRID6VPlsNkN2oI1O6JUp","name":"get_logs","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_eOOVM4wE4I6KRID6VPlsNkN2oI1O6JUp"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_eOOVM4wE4I6KRID6VPlsNkN2oI1O6JUp"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_eOOVM4wE4I6KRID6VPlsNkN2oI1O6JUp"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_eOOVM4wE4I6KRID6VPlsNkN2oI1O6JUp"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_eOOVM4wE4I6KRID6VPlsNkN2oI1O6JUp"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_eOOVM4wE4I6KRID6VPlsNkN2oI1O6JUp"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_9Ix4HFNRhLMKGa7LeiqQ4OiOI0N2AJXx","name":"get_status"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_eOOVM4wE4I6KRID6VPlsNkN2oI1O6JUp","name":"get_logs"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_IDdlfvAy4Am4NctfIOhgduPZhALE3bOX","object":"response","created_at":1798199007,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_9Ix4HFNRhLMKGa7LeiqQ4OiOI0N2AJXx","name":"get_status"},{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_eOOVM4wE4I6KRID6VPlsNkN2oI1O6JUp","name":"get_logs"}],"usage":{"input_tokens":280,"output_tokens":40,"total_tokens":320,"input_tokens_details":{"cached_tokens":108}}}}

version: 1
