interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382. If it failed, get its logs, and then restart it."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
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
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"id":"chatcmpl-7sHA0LC6vg5xqHanQdZf6xLxhJMYkYPo","type":"message","role":"assistant","content":[{"type":"tool_use","id":"iafHxJjOcCptnjFUt92K0ewRRqovF8VO","name":"get_status","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":314,"input_tokens":1,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382. If it failed, get its logs, and then restart it."}]},{"role":"assistant","content":[{"type":"tool_use","id":"iafHxJjOcCptnjFUt92K0ewRRqovF8VO","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"iafHxJjOcCptnjFUt92K0ewRRqovF8VO","content":"the job has failed"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-yXUZ0QbiUp8SrUXM8lyfC1PmlPPSKfeF","type":"message","role":"assistant","content":[{"type":"tool_use","id":"q0wq0PmOjUSJ5SeQVFeLcEdBHMdTqhcb","name":"get_logs","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":334,"input_tokens":19,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382. If it failed, get its logs, and then restart it."}]},{"role":"assistant","content":[{"type":"tool_use","id":"iafHxJjOcCptnjFUt92K0ewRRqovF8VO","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"iafHxJjOcCptnjFUt92K0ewRRqovF8VO","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"q0wq0PmOjUSJ5SeQVFeLcEdBHMdTqhcb","name":"get_logs","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"q0wq0PmOjUSJ5SeQVFeLcEdBHMdTqhcb","content":"ran out of memory"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-5FFhM8xmZhE9yHkwSeHvyyUjmV18Uszu","type":"message","role":"assistant","content":[{"type":"tool_use","id":"9XigoesqLUY3XKnMsL8DbQtIsN1cmDtk","name":"restart_job","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":372,"input_tokens":19,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382. If it failed, get its logs, and then restart it."}]},{"role":"assistant","content":[{"type":"tool_use","id":"iafHxJjOcCptnjFUt92K0ewRRqovF8VO","name":"get_status","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"iafHxJjOcCptnjFUt92K0ewRRqovF8VO","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"q0wq0PmOjUSJ5SeQVFeLcEdBHMdTqhcb","name":"get_logs","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"q0wq0PmOjUSJ5SeQVFeLcEdBHMdTqhcb","content":"ran out of memory"}]},{"role":"assistant","content":[{"type":"tool_use","id":"9XigoesqLUY3XKnMsL8DbQtIsN1cmDtk","name":"restart_job","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"9XigoesqLUY3XKnMsL8DbQtIsN1cmDtk","content":"restarted just now"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-rQR8Fk8MD6kswnZQePUESRZdtJkzR7lO","type":"message","role":"assistant","content":[{"type":"text","text":"The job 382 has been restarted."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":428,"input_tokens":1,"output_tokens":9}}
version: 1
