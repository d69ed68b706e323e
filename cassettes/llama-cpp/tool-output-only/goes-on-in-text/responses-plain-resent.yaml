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
        case: tool-output-only/goes-on-in-text[responses-plain-resent]
        scenario: ca8ab8a904ccb66d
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
        {"completed_at":1798199598,"created_at":1798199598,"id":"resp_M8Trc45ZG5rWgGmk27HVRzeXQ0tZPY3A","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_N4It3bEza2weTvl4fwrw4THGICCNANwB","name":"get_status"}],"status":"completed","usage":{"input_tokens":188,"output_tokens":20,"total_tokens":208,"input_tokens_details":{"cached_tokens":187}}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"},{"type":"function_call","call_id":"fc_N4It3bEza2weTvl4fwrw4THGICCNANwB","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_N4It3bEza2weTvl4fwrw4THGICCNANwB","output":"the job has failed"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798199657,"created_at":1798199657,"id":"resp_GDauILTXLiirHoMkM9GNl8Jm3v8FGrXJ","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but the job with ID 382 has failed."}],"id":"msg_UWR0Xtxy0mj0rUyEFkDjO24bvjzEiSHS","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":226,"output_tokens":15,"total_tokens":241,"input_tokens_details":{"cached_tokens":207}}}
version: 1
