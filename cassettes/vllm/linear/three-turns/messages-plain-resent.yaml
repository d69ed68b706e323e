interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382. If it failed, get its logs, and then restart it."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/three-turns[messages-plain-resent]
        scenario: 58920654f875f5b1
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
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-a99b83b9803396c4","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9d8d484be23948eb","name":"get_status","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":315,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382. If it failed, get its logs, and then restart it."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9d8d484be23948eb","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9d8d484be23948eb","content":"the job has failed"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-bffc9202ef6aaf3a","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b910338a8b58c5ad","name":"get_logs","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":353,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382. If it failed, get its logs, and then restart it."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9d8d484be23948eb","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9d8d484be23948eb","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b910338a8b58c5ad","name":"get_logs","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-b910338a8b58c5ad","content":"ran out of memory"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-ba3bf4003bcfff4f","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a3000d61d5efd17e","name":"restart_job","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":391,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382. If it failed, get its logs, and then restart it."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9d8d484be23948eb","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9d8d484be23948eb","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b910338a8b58c5ad","name":"get_logs","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-b910338a8b58c5ad","content":"ran out of memory"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a3000d61d5efd17e","name":"restart_job","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a3000d61d5efd17e","content":"restarted just now"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-aa749ff70a6501ee","type":"message","role":"assistant","content":[{"type":"text","text":"The job 382 has been restarted."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":429,"output_tokens":9}}
version: 1
