interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the logs of job 382."}]}],"tools":[{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: tool-output-only/odd-results[messages-plain-resent]
        scenario: d6f2f8ca65412e11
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
        {"id":"chatcmpl-6BRaoJ36rQXTY1i0wyXvGdisVjFbkxYI","type":"message","role":"assistant","content":[{"type":"tool_use","id":"uT5wCMXxiYbzx7wxZz6w6ZtJFZFKy5KS","name":"get_logs","input":{"job":382}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":58,"input_tokens":132,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the logs of job 382."}]},{"role":"assistant","content":[{"type":"tool_use","id":"uT5wCMXxiYbzx7wxZz6w6ZtJFZFKy5KS","name":"get_logs","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"uT5wCMXxiYbzx7wxZz6w6ZtJFZFKy5KS","content":""}]}],"tools":[{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-u07jyNuXD8RBeovaje30diMbkIpBDD9K","type":"message","role":"assistant","content":[{"type":"text","text":"The logs for job 382 have been retrieved."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":209,"input_tokens":14,"output_tokens":11}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the logs of job 382."}]},{"role":"assistant","content":[{"type":"tool_use","id":"uT5wCMXxiYbzx7wxZz6w6ZtJFZFKy5KS","name":"get_logs","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"uT5wCMXxiYbzx7wxZz6w6ZtJFZFKy5KS","content":"{\"lines\": [\"première ligne\", \"a \\\"quoted\\\" path C:\\\\tmp\"], \"code\": \"007\", \"size\": 12345678901234567890123}"}]}],"tools":[{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-9aIceE2QaQPW31goVLUJmVGnEsldqEOP","type":"message","role":"assistant","content":[{"type":"text","text":"The logs of job 382 are as follows:\n- Première ligne: a \"quoted\" path C:\\\\tmp\n- Code: 007\n- Size: 12345678901234567890123"}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":216,"input_tokens":45,"output_tokens":43}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the logs of job 382."}]},{"role":"assistant","content":[{"type":"tool_use","id":"uT5wCMXxiYbzx7wxZz6w6ZtJFZFKy5KS","name":"get_logs","input":{"job":382}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"uT5wCMXxiYbzx7wxZz6w6ZtJFZFKy5KS","content":"permission was denied","is_error":true}]}],"tools":[{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-Ur0hmFpbjSpYQMHiZYCwY8MgInvGFxZV","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry, but there was an error retrieving the logs. Could you please provide more details or check if you have the correct job ID?"}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":217,"input_tokens":10,"output_tokens":30}}
version: 1
