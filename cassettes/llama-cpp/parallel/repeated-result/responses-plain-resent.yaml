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
        case: parallel/repeated-result[responses-plain-resent]
        scenario: 16b71571af3beb3b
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
        {"completed_at":1798198966,"created_at":1798198966,"id":"resp_KSBgZNKrCHWZbxwYPxBaceoNfsLhRHeE","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_l2HWSLqQ9U37Z6ITvCnig1FpAa7J8vzs","name":"get_status"}],"status":"completed","usage":{"input_tokens":188,"output_tokens":20,"total_tokens":208,"input_tokens_details":{"cached_tokens":187}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"},{"type":"function_call","call_id":"fc_l2HWSLqQ9U37Z6ITvCnig1FpAa7J8vzs","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_l2HWSLqQ9U37Z6ITvCnig1FpAa7J8vzs","output":"the job is running"},{"type":"function_call_output","call_id":"fc_l2HWSLqQ9U37Z6ITvCnig1FpAa7J8vzs","output":"the job has failed"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798199038,"created_at":1798199038,"id":"resp_z3vVUSkdXmauNtTgr0tKO618RTOTolEQ","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The job is running but it has failed."}],"id":"msg_QCpfA18fq6BhrjUt6EYDo1uIu8hgvcxA","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":235,"output_tokens":10,"total_tokens":245,"input_tokens_details":{"cached_tokens":177}}}
version: 1
