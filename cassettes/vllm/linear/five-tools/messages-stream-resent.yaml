interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/five-tools[messages-stream-resent]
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
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-9fe407a1edfd9cc6","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":437,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-9173f32ebafee015","name":"get_status","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"job\": 51}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":437,"output_tokens":20}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9173f32ebafee015","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9173f32ebafee015","content":"the job has failed"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-9775e7b7deabf19e","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":475,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-82abaeffdad36e88","name":"get_logs","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"job\": 51}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":475,"output_tokens":20}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9173f32ebafee015","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9173f32ebafee015","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-82abaeffdad36e88","name":"get_logs","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-82abaeffdad36e88","content":"no space left on disk"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-b9c6754daad65d40","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":514,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-87069fabc4846996","name":"search_docs","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"query\": \"job 51 runbook\"}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":514,"output_tokens":24}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9173f32ebafee015","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9173f32ebafee015","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-82abaeffdad36e88","name":"get_logs","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-82abaeffdad36e88","content":"no space left on disk"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-87069fabc4846996","name":"search_docs","input":{"query":"job 51 runbook"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-87069fabc4846996","content":"a restart clears scratch files"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-bd56f033cb587479","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":557,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-9b1723193946bc50","name":"restart_job","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\"job\": 51}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":557,"output_tokens":20}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9173f32ebafee015","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9173f32ebafee015","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-82abaeffdad36e88","name":"get_logs","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-82abaeffdad36e88","content":"no space left on disk"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-87069fabc4846996","name":"search_docs","input":{"query":"job 51 runbook"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-87069fabc4846996","content":"a restart clears scratch files"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9b1723193946bc50","name":"restart_job","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9b1723193946bc50","content":"restarted just now"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-9a01a284def66ee7","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":595,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"The"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" job"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" "},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"51"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" has"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" been"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" successfully"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" restarted"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":595,"output_tokens":10}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"Make exactly this tool call: notify with {\"text\": \"Job 51 is back\"}.","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9173f32ebafee015","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9173f32ebafee015","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-82abaeffdad36e88","name":"get_logs","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-82abaeffdad36e88","content":"no space left on disk"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-87069fabc4846996","name":"search_docs","input":{"query":"job 51 runbook"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-87069fabc4846996","content":"a restart clears scratch files"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9b1723193946bc50","name":"restart_job","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9b1723193946bc50","content":"restarted just now"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-b8b91b3d2317d905","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":614,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"The"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" job"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" "},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"51"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" has"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" been"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" successfully"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" restarted"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":614,"output_tokens":10}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"Make exactly this tool call: notify with {\"text\": \"Job 51 is back\"}.","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9173f32ebafee015","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9173f32ebafee015","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-82abaeffdad36e88","name":"get_logs","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-82abaeffdad36e88","content":"no space left on disk"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-87069fabc4846996","name":"search_docs","input":{"query":"job 51 runbook"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-87069fabc4846996","content":"a restart clears scratch files"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9b1723193946bc50","name":"restart_job","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9b1723193946bc50","content":"restarted just now"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string","enum":["Job 51 is back"]}},"required":["text"]}}],"tool_choice":{"type":"tool","name":"notify"},"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-b532dfa51f756dd2","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":624,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"tool_use","id":"chatcmpl-tool-a142590c1cb73da5","name":"notify","input":{}},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"{\""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"text"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"\":"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":" \""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"Job"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":" "},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"51"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":" is"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":" back"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"input_json_delta","partial_json":"\"}"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"tool_use","stop_sequence":null},"usage":{"input_tokens":624,"output_tokens":11}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"For job 51, one step at a time: get its status, get its logs, search the runbook, restart it, and notify the team."}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9173f32ebafee015","name":"get_status","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9173f32ebafee015","content":"the job has failed"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-82abaeffdad36e88","name":"get_logs","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-82abaeffdad36e88","content":"no space left on disk"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-87069fabc4846996","name":"search_docs","input":{"query":"job 51 runbook"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-87069fabc4846996","content":"a restart clears scratch files"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-9b1723193946bc50","name":"restart_job","input":{"job":51}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-9b1723193946bc50","content":"restarted just now"}]},{"role":"assistant","content":[{"type":"tool_use","id":"chatcmpl-tool-a142590c1cb73da5","name":"notify","input":{"text":"Job 51 is back"}}]},{"role":"user","content":[{"type":"tool_result","tool_use_id":"chatcmpl-tool-a142590c1cb73da5","content":"the note was delivered"}]}],"tools":[{"name":"get_status","description":"Get the current state of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"get_logs","description":"Get the error log of a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"search_docs","description":"Search the runbook.","input_schema":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}},{"name":"restart_job","description":"Restart a job.","input_schema":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"tool_choice":{"type":"none"},"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 6
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-ad6ea4aa22b03a23","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":636,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"The"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" job"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" "},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"51"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" has"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" been"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" successfully"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" restarted"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" A"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" note"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" has"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" been"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" delivered"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" to"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" the"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" team"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":636,"output_tokens":19}}

        event: message_stop
        data: {"type":"message_stop"}

version: 1
