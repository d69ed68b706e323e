interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/unknown-call-id[responses-plain-resent]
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
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798197942,"created_at":1798197942,"id":"resp_se8eTx1h7xuNTbmCAwsyFSE5mSLrG0mc","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_6yRRvkAiitlbRMKktNm3HZ7SeU0P62Mo","name":"get_status"}],"status":"completed","usage":{"input_tokens":188,"output_tokens":20,"total_tokens":208,"input_tokens_details":{"cached_tokens":8}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"},{"type":"function_call","call_id":"fc_6yRRvkAiitlbRMKktNm3HZ7SeU0P62Mo","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_6yRRvkAiitlbRMKktNm3HZ7SeU0P62Mo","output":"the job is still queued"},{"type":"function_call_output","call_id":"fc_91b1929dd80f8c4fdd61f7e8880efc1a","output":"nobody asked for this"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798198060,"created_at":1798198060,"id":"resp_sHn2LELXLhtbYLw5ndm7sxfoGcu1KUP3","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but I couldn't find information about job 382."}],"id":"msg_vfdKrzSvTfZkBVguhKcXHf6x4rszxRyx","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":237,"output_tokens":16,"total_tokens":253,"input_tokens_details":{"cached_tokens":215}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"},{"type":"function_call","call_id":"fc_6yRRvkAiitlbRMKktNm3HZ7SeU0P62Mo","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_6yRRvkAiitlbRMKktNm3HZ7SeU0P62Mo","output":"the job has failed"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798198204,"created_at":1798198204,"id":"resp_TAHDjeiX3KNVh9vdWu8muiqBNPPmOOP8","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but the job with ID 382 has failed."}],"id":"msg_RFaANjzsDdRnXEha7g5TiHxSTYC3YuE8","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":226,"output_tokens":15,"total_tokens":241,"input_tokens_details":{"cached_tokens":217}}}
version: 1
