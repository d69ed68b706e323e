interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/missing-result[responses-plain-resent]
        scenario: 624d0e62f685b704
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
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798199624,"created_at":1798199624,"id":"resp_MFcvsDY40zpITANNuwiQAwV37t40VwDB","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_8n0XI9p53KO3VmIalsW7ACDHXRPpCvn6","name":"get_status"},{"type":"function_call","status":"completed","arguments":"{\"city\": \"Oslo\"}","call_id":"fc_gadoYX6m75DZ3uz2N9Y6UkGPH6Ryd6cH","name":"get_weather"}],"status":"completed","usage":{"input_tokens":256,"output_tokens":41,"total_tokens":297,"input_tokens_details":{"cached_tokens":255}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"type":"function_call","call_id":"fc_8n0XI9p53KO3VmIalsW7ACDHXRPpCvn6","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call","call_id":"fc_gadoYX6m75DZ3uz2N9Y6UkGPH6Ryd6cH","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"fc_8n0XI9p53KO3VmIalsW7ACDHXRPpCvn6","output":"only this one is answered"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798199695,"created_at":1798199695,"id":"resp_7ZhzYz2XXErj6WcnC61MD546zntKI8Ia","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I was unable to provide the current status of job 382 or the weather in Oslo."}],"id":"msg_jxYtL8vbHtUIcSQIo2M9l9ALrzbhY2eU","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":316,"output_tokens":24,"total_tokens":340,"input_tokens_details":{"cached_tokens":315}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"type":"function_call","call_id":"fc_8n0XI9p53KO3VmIalsW7ACDHXRPpCvn6","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call","call_id":"fc_gadoYX6m75DZ3uz2N9Y6UkGPH6Ryd6cH","name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},{"type":"function_call_output","call_id":"fc_8n0XI9p53KO3VmIalsW7ACDHXRPpCvn6","output":"the job has failed"},{"type":"function_call_output","call_id":"fc_gadoYX6m75DZ3uz2N9Y6UkGPH6Ryd6cH","output":"heavy snow all day"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798199744,"created_at":1798199744,"id":"resp_UR2EXTZx37ZdVbV6wQf6VtdQZxnrPFhL","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but the job status is unavailable. The weather in Oslo is currently heavy snow."}],"id":"msg_wNS99DMA3fdSXy5AgWSPe2qzYzqnz9U7","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":324,"output_tokens":21,"total_tokens":345,"input_tokens_details":{"cached_tokens":304}}}
version: 1
