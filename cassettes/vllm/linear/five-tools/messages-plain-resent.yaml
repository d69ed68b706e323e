interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/five-tools[messages-plain-resent]
        scenario: 17026ca6a33db483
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
        {"id":"chatcmpl-a50c80865eca8d40","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a17a16283ac58b73","name":"get_status","input":{"job":51}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":437,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a17a16283ac58b73","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a17a16283ac58b73","content":"the job has failed"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-a56dfe008077d1a6","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a083059d524edf90","name":"get_logs","input":{"job":51}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":475,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a17a16283ac58b73","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a17a16283ac58b73","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a083059d524edf90","name":"get_logs","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a083059d524edf90","content":"no space left on disk"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-a2bd7d6532146ea4","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b3db59381e7fbb9f","name":"search_docs","input":{"query":"job 51 runbook"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":514,"output_tokens":24}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a17a16283ac58b73","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a17a16283ac58b73","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a083059d524edf90","name":"get_logs","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a083059d524edf90","content":"no space left on disk"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b3db59381e7fbb9f","name":"search_docs","input":{"query":"job 51 runbook"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-b3db59381e7fbb9f","content":"a restart clears scratch files"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-bc9ee25d451d5eda","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-8ac9a97013efd8ad","name":"restart_job","input":{"job":51}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":557,"output_tokens":20}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a17a16283ac58b73","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a17a16283ac58b73","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a083059d524edf90","name":"get_logs","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a083059d524edf90","content":"no space left on disk"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b3db59381e7fbb9f","name":"search_docs","input":{"query":"job 51 runbook"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-b3db59381e7fbb9f","content":"a restart clears scratch files"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-8ac9a97013efd8ad","name":"restart_job","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-8ac9a97013efd8ad","content":"restarted just now"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-83504897b107c7d3","type":"message","role":"assistant","content":[{"type":"text","text":"The job 51 has been successfully restarted."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":595,"output_tokens":10}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"Make exactly this tool call: notify with {\"text\": \"Job 51 is back\"}.","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a17a16283ac58b73","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a17a16283ac58b73","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a083059d524edf90","name":"get_logs","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a083059d524edf90","content":"no space left on disk"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b3db59381e7fbb9f","name":"search_docs","input":{"query":"job 51 runbook"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-b3db59381e7fbb9f","content":"a restart clears scratch files"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-8ac9a97013efd8ad","name":"restart_job","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-8ac9a97013efd8ad","content":"restarted just now"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-a1a2c3e0783edda2","type":"message","role":"assistant","content":[{"type":"text","text":"The job 51 has been successfully restarted."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":614,"output_tokens":10}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"Make exactly this tool call: notify with {\"text\": \"Job 51 is back\"}.","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a17a16283ac58b73","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a17a16283ac58b73","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a083059d524edf90","name":"get_logs","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a083059d524edf90","content":"no space left on disk"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b3db59381e7fbb9f","name":"search_docs","input":{"query":"job 51 runbook"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-b3db59381e7fbb9f","content":"a restart clears scratch files"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-8ac9a97013efd8ad","name":"restart_job","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-8ac9a97013efd8ad","content":"restarted just now"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string","enum":["Job 51 is back"]}},"required":["text"]}}],"tool_choice":{"type":"tool","name":"notify"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-a3db1a0f8d080b42","type":"message","role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a3f9c23cc7e06abe","name":"notify","input":{"text":"Job 51 is back"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","usage":{"input_tokens":624,"output_tokens":11}}
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a17a16283ac58b73","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a17a16283ac58b73","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a083059d524edf90","name":"get_logs","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a083059d524edf90","content":"no space left on disk"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-b3db59381e7fbb9f","name":"search_docs","input":{"query":"job 51 runbook"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-b3db59381e7fbb9f","content":"a restart clears scratch files"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-8ac9a97013efd8ad","name":"restart_job","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-8ac9a97013efd8ad","content":"restarted just now"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a3f9c23cc7e06abe","name":"notify","input":{"text":"Job 51 is back"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a3f9c23cc7e06abe","content":"the note was delivered"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 6
    status:
      code: 200
      message: OK
    headers:
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"id":"chatcmpl-a9fbc25dba7b4fff","type":"message","role":"assistant","content":[{"type":"text","text":"The job 51 has been successfully restarted. A note has been delivered to the team."}],"model":"granite-4.0-350m","stop_reason":"end_turn","usage":{"input_tokens":636,"output_tokens":19}}
version: 1
