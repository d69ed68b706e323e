interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/three-turns[responses-plain-resent]
        scenario: 58920654f875f5b1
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
        {"completed_at":1798198473,"created_at":1798198473,"id":"resp_wVHJ0wficmu63IE9dQRq4w2pDhf17oO0","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_G5oW2FBgBFYjrxGCcaEJ1pWfnxJorMRx","name":"get_status"}],"status":"completed","usage":{"input_tokens":315,"output_tokens":20,"total_tokens":335,"input_tokens_details":{"cached_tokens":102}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."},{"type":"function_call","call_id":"fc_G5oW2FBgBFYjrxGCcaEJ1pWfnxJorMRx","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_G5oW2FBgBFYjrxGCcaEJ1pWfnxJorMRx","output":"the job has failed"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798198627,"created_at":1798198627,"id":"resp_7yn5PpM3OwXiuD6G9SlZ770sYvrz9bKT","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_hvM1bYv0KDJ2ojIY981GdSwuwMwKqRBy","name":"get_logs"}],"status":"completed","usage":{"input_tokens":353,"output_tokens":20,"total_tokens":373,"input_tokens_details":{"cached_tokens":334}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."},{"type":"function_call","call_id":"fc_G5oW2FBgBFYjrxGCcaEJ1pWfnxJorMRx","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_G5oW2FBgBFYjrxGCcaEJ1pWfnxJorMRx","output":"the job has failed"},{"type":"function_call","call_id":"fc_hvM1bYv0KDJ2ojIY981GdSwuwMwKqRBy","name":"get_logs","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_hvM1bYv0KDJ2ojIY981GdSwuwMwKqRBy","output":"ran out of memory"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798198749,"created_at":1798198749,"id":"resp_Vm6rByEjflyP3oAMjrQ9DTwCfdYAQOkZ","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_P8QWxI7e2cQF7b34WnqieLVP8CnatJOo","name":"restart_job"}],"status":"completed","usage":{"input_tokens":391,"output_tokens":20,"total_tokens":411,"input_tokens_details":{"cached_tokens":372}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."},{"type":"function_call","call_id":"fc_G5oW2FBgBFYjrxGCcaEJ1pWfnxJorMRx","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_G5oW2FBgBFYjrxGCcaEJ1pWfnxJorMRx","output":"the job has failed"},{"type":"function_call","call_id":"fc_hvM1bYv0KDJ2ojIY981GdSwuwMwKqRBy","name":"get_logs","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_hvM1bYv0KDJ2ojIY981GdSwuwMwKqRBy","output":"ran out of memory"},{"type":"function_call","call_id":"fc_P8QWxI7e2cQF7b34WnqieLVP8CnatJOo","name":"restart_job","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_P8QWxI7e2cQF7b34WnqieLVP8CnatJOo","output":"restarted just now"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798198830,"created_at":1798198830,"id":"resp_9743odhD9iu6eZViTNEa1xHBEcTfriFX","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The job 382 has been restarted."}],"id":"msg_z2lrSHDw71s3oWGrcKkHQ7Pq95ojXFSN","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":429,"output_tokens":9,"total_tokens":438,"input_tokens_details":{"cached_tokens":410}}}
version: 1
