interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"include":["reasoning.encrypted_content"],"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: mixed/reasoning-and-call[responses-plain-resent]
        scenario: ac23acfa06f5283a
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
        {"completed_at":1798198815,"created_at":1798198815,"id":"resp_UZTamiEgAh8d1r1g8G18IVWjbFBYdd65","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_CtLd3LNXS4wsi4XLWj1VV0gV1LldkhnS","name":"get_status"}],"status":"completed","usage":{"input_tokens":188,"output_tokens":20,"total_tokens":208,"input_tokens_details":{"cached_tokens":187}}}
version: 1
