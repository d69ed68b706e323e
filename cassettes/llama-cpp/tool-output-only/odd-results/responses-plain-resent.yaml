interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the logs of job 382."}],"tools":[{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-31'
        turnproof: 0.2.0
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          repairs_history: false
          max_output_tokens: 512
          padding_tokens: 53
          tools_need_no_reasoning: false
          socket_wants_model: false
          storage: refused
          storage_error: 'HTTP 400: llama.cpp does not support ''previous_response_id''.'
        case: tool-output-only/odd-results[responses-plain-resent]
        scenario: d1ef9a1b5aa854c5
        script:
          text: "title: An empty result, a JSON result and an error result arrive as they were sent\ntags: [core]\nmodes:\
            \ [plain]\ntools:\n  get_logs: {from: ../_tools.yaml}\nturns:\n  - id: ask\n    user: Get the logs of job 382.\n\
            \    model:\n      - call: get_logs\n        arguments: {job: 382}\n  - results: {get_logs: \"\"}\n    model:\n\
            \      - say: The log is empty.\n  - after: ask\n    results:\n      get_logs: {lines: [\"première ligne\", \"\
            a \\\"quoted\\\" path C:\\\\tmp\"], code: \"007\", size: 9007199254740991}\n    model:\n      - say: It has two\
            \ lines.\n  - after: ask\n    results:\n      - {call: get_logs, output: permission was denied, error: true}\n\
            \    model:\n      - say: I may not read it.\n"
          shared:
            ../_tools.yaml: "# Tools that the built-in scenarios share. They are small, so that a real model's prompt stays\
              \ short.\nget_status:\n  description: Get the current state of a job.\n  parameters: {type: object, properties:\
              \ {job: {type: integer}}, required: [job]}\nget_logs:\n  description: Get the error log of a job.\n  parameters:\
              \ {type: object, properties: {job: {type: integer}}, required: [job]}\nsearch_docs:\n  description: Search the\
              \ runbook.\n  parameters: {type: object, properties: {query: {type: string}}, required: [query]}\nrestart_job:\n\
              \  description: Restart a job.\n  parameters: {type: object, properties: {job: {type: integer}}, required: [job]}\n\
              notify:\n  description: Send a note to the team.\n  parameters: {type: object, properties: {text: {type: string}},\
              \ required: [text]}\nget_weather:\n  description: Get the weather in a city.\n  parameters: {type: object, properties:\
              \ {city: {type: string}}, required: [city]}\nget_time:\n  description: Get the current time.\n  parameters:\
              \ {type: object, properties: {}}\n"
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
        {"completed_at":1798718746,"created_at":1798718746,"id":"resp_RsfCn0ooX8Ke9QKVCAQkIHnjQzocrtoI","model":"granite-4.0-350m","object":"response","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_4RKNoQH4GBHRF2i9MMuTEHvmCAl36DWp","name":"get_logs"}],"status":"completed","usage":{"input_tokens":190,"output_tokens":20,"total_tokens":210,"input_tokens_details":{"cached_tokens":57}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the logs of job 382."},{"type":"function_call","call_id":"fc_4RKNoQH4GBHRF2i9MMuTEHvmCAl36DWp","name":"get_logs","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_4RKNoQH4GBHRF2i9MMuTEHvmCAl36DWp","output":""}],"tools":[{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798718749,"created_at":1798718749,"id":"resp_kUOfZiGPGBEGDarmrYfTAfnPSBpBgoEf","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The logs for job 382 have been retrieved."}],"id":"msg_50JvFkjPDubPdgxLsV8969KNf2WgxocH","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":223,"output_tokens":11,"total_tokens":234,"input_tokens_details":{"cached_tokens":209}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the logs of job 382."},{"type":"function_call","call_id":"fc_4RKNoQH4GBHRF2i9MMuTEHvmCAl36DWp","name":"get_logs","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_4RKNoQH4GBHRF2i9MMuTEHvmCAl36DWp","output":"{\"lines\": [\"première ligne\", \"a \\\"quoted\\\" path C:\\\\tmp\"], \"code\": \"007\", \"size\": 9007199254740991}"}],"tools":[{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798718759,"created_at":1798718759,"id":"resp_IfmsnqkwOgPYfb8vsqDKS1dNO2iBy5kt","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The error log of job 382 is as follows:\n- **première ligne**: a \"quoted\" path C:\\\\tmp\n- **code**: 007\n- **size**: 9007199254740991"}],"id":"msg_360WHjwH3qM5xtlx2S7PwGo9462jWqIW","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":259,"output_tokens":46,"total_tokens":305,"input_tokens_details":{"cached_tokens":216}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the logs of job 382."},{"type":"function_call","call_id":"fc_4RKNoQH4GBHRF2i9MMuTEHvmCAl36DWp","name":"get_logs","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_4RKNoQH4GBHRF2i9MMuTEHvmCAl36DWp","output":"permission was denied"}],"tools":[{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":"none","max_output_tokens":512,"stream":false,"temperature":0}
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
        {"completed_at":1798718763,"created_at":1798718763,"id":"resp_mRZcEGYvPsWYtSfYNhoWw7KxIN9ZipfL","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, but there was an error retrieving the logs. Could you please provide more details or check if you have the correct job ID?"}],"id":"msg_ifhJzvf9IkqArVxccGyTL2l3kIAX2Jrf","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":227,"output_tokens":30,"total_tokens":257,"input_tokens_details":{"cached_tokens":217}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the logs of job 382."},{"type":"function_call","call_id":"fc_4RKNoQH4GBHRF2i9MMuTEHvmCAl36DWp","name":"get_logs","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_4RKNoQH4GBHRF2i9MMuTEHvmCAl36DWp","output":""}],"tools":[{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":16,"store":false,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
        aside: true
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798718764,"created_at":1798718764,"id":"resp_6Trenh9n2vWx5qHjToK2sxvDj7aFFnN1","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The logs for job 382 have been retrieved."}],"id":"msg_w990znPj18C7u3lvCckG1qYEwZKS8EJz","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":223,"output_tokens":11,"total_tokens":234,"input_tokens_details":{"cached_tokens":216}}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the logs of job 382. padding_end_526673 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"},{"type":"function_call","call_id":"fc_4RKNoQH4GBHRF2i9MMuTEHvmCAl36DWp","name":"get_logs","arguments":"{\"job\":382,\"padding\":\" padding_end_526673 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket\"}"},{"type":"function_call_output","call_id":"fc_4RKNoQH4GBHRF2i9MMuTEHvmCAl36DWp","output":" padding_end_526673 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket"}],"tools":[{"type":"function","name":"get_logs","description":"Get the error log of a job. padding_end_526673 river stone garden window paper music table winter bridge market yellow forest letter island summer doctor animal coffee school travel silver family morning picture kitchen country evening village library weather teacher history mountain company holiday machine problem student station chicken journey project blanket diamond factory harvest orange pocket","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":16,"store":false,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
        aside: true
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798718798,"created_at":1798718798,"id":"resp_vQZzAgKOAbuvRAxhBXMU8OKfH2chCJru","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The logs for job 382 are as follows: error log for river stone garden"}],"id":"msg_jh7eD2sI2LuEV7tyc8iS4i5Yf31qAWJb","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":442,"output_tokens":16,"total_tokens":458,"input_tokens_details":{"cached_tokens":71}}}
version: 1
