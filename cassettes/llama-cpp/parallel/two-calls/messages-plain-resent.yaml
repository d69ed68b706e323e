interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382 and the weather in Oslo, both at once."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/two-calls[messages-plain-resent]
        scenario: 1660b19fc6f66149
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
        {"id":"chatcmpl-tZ7sqxLe88a3Q9UOcvMWE2EeKneBUbCv","type":"message","role":"assistant","content":[{"type":"tool_use","id":"Ui055C1KyxWd9EhtIqoOW7xrr8bVACOx","name":"get_status","input":{"job":382}},{"type":"tool_use","id":"Wu4RqOXuOpm09gWo119ujfmXq2GHEOpf","name":"get_weather","input":{"city":"Oslo"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":255,"input_tokens":1,"output_tokens":41}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382 and the weather in Oslo, both at once."}]},{"role":"assistant","content":[{"type":"tool_use","id":"Ui055C1KyxWd9EhtIqoOW7xrr8bVACOx","name":"get_status","input":{"job":382}},{"type":"tool_use","id":"Wu4RqOXuOpm09gWo119ujfmXq2GHEOpf","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"Ui055C1KyxWd9EhtIqoOW7xrr8bVACOx","content":"the job has failed"},{"type":"tool_result","tool_use_id":"Wu4RqOXuOpm09gWo119ujfmXq2GHEOpf","content":"heavy snow all day"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-VF7vlxZDOMvsW5EooWHrx5QssGo5pTZ0","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry, but the job status is unavailable. The weather in Oslo is currently heavy snow."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":323,"input_tokens":1,"output_tokens":21}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the status of job 382 and the weather in Oslo, both at once."}]},{"role":"assistant","content":[{"type":"tool_use","id":"Ui055C1KyxWd9EhtIqoOW7xrr8bVACOx","name":"get_status","input":{"job":382}},{"type":"tool_use","id":"Wu4RqOXuOpm09gWo119ujfmXq2GHEOpf","name":"get_weather","input":{"city":"Oslo"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"Wu4RqOXuOpm09gWo119ujfmXq2GHEOpf","content":"sunshine since noon"},{"type":"tool_result","tool_use_id":"Ui055C1KyxWd9EhtIqoOW7xrr8bVACOx","content":"the job is running"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-lkkz9kYbdzB5zNOUINlt5HvPXik55Sr2","type":"message","role":"assistant","content":[{"type":"text","text":"The job is running."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":304,"input_tokens":20,"output_tokens":6}}
version: 1
