interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"How is job 382?"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/result-with-user[messages-plain-resent]
        scenario: b3be9f3bc7bc07ee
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
        {"id":"chatcmpl-3aIE1oGIJZgKCNoLZ0ihM12H51v0zDis","type":"message","role":"assistant","content":[{"type":"tool_use","id":"uwOr7BNoQ0r6W9ZtjxC276AtLxxWirdw","name":"get_status","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":160,"input_tokens":86,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"How is job 382?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"uwOr7BNoQ0r6W9ZtjxC276AtLxxWirdw","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"uwOr7BNoQ0r6W9ZtjxC276AtLxxWirdw","content":"the job has failed"},{"type":"text","text":"Now get the logs of job 382."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-RBAsBPoCclNuoD7wpQA7AIhf45LDPa7P","type":"message","role":"assistant","content":[{"type":"tool_use","id":"bPavbbaEYCTfTTMEumqK0tGOj9sKOpVx","name":"get_logs","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":270,"input_tokens":28,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"How is job 382?"}]},{"role":"assistant","content":[{"type":"tool_use","id":"uwOr7BNoQ0r6W9ZtjxC276AtLxxWirdw","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"uwOr7BNoQ0r6W9ZtjxC276AtLxxWirdw","content":"the job has failed"},{"type":"text","text":"Now get the logs of job 382."}]},{"role":"assistant","content":[{"type":"tool_use","id":"bPavbbaEYCTfTTMEumqK0tGOj9sKOpVx","name":"get_logs","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"bPavbbaEYCTfTTMEumqK0tGOj9sKOpVx","content":"ran out of memory"},{"type":"text","text":"Sum that up in a few words."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-OxkPRVkdDfDdv9a6F3EL8K6bhxR8fMzZ","type":"message","role":"assistant","content":[{"type":"text","text":"The job 382 ran out of memory."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":265,"input_tokens":84,"output_tokens":10}}
version: 1
