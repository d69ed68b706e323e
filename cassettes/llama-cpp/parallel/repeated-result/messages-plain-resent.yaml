interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"How is job 382?"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/repeated-result[messages-plain-resent]
        scenario: 16b71571af3beb3b
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          max_output_tokens: 512
          storage: 'on'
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
        {"id":"chatcmpl-YjksLnCASoyQZOcKR1RrjGae3PBv1f7p","type":"message","role":"assistant","content":[{"type":"tool_use","id":"t37QGzPI2DgZsM2kPtFIGJHr1MNpmBBZ","name":"get_status","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":187,"input_tokens":1,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"How is job 382?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"t37QGzPI2DgZsM2kPtFIGJHr1MNpmBBZ","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"t37QGzPI2DgZsM2kPtFIGJHr1MNpmBBZ","content":"the job is running"},{"type":"tool_result","tool_use_id":"t37QGzPI2DgZsM2kPtFIGJHr1MNpmBBZ","content":"the job has failed"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-pCqfYBLKyjLPDipM5B5qYS0GGGGtYqD8","type":"message","role":"assistant","content":[{"type":"text","text":"The job is running but it has failed."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":207,"input_tokens":28,"output_tokens":10}}
version: 1
