interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: linear/three-turns[responses-stream-resent]
        scenario: 58920654f875f5b1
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
      chunks: 328 380 164 2x165 166 163 706
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_3K3ZA286rt0apTmYwIfraN3MIj993NS7","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_3K3ZA286rt0apTmYwIfraN3MIj993NS7","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc","name":"get_status"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_3K3ZA286rt0apTmYwIfraN3MIj993NS7","object":"response","created_at":1798198250,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc","name":"get_status"}],"usage":{"input_tokens":315,"output_tokens":20,"total_tokens":335,"input_tokens_details":{"cached_tokens":102}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."},{"type":"function_call","call_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc","output":"the job has failed"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 328 378 164 2x165 166 163 702
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_cfH87m4zcugDnVtu5XKDqXrHyIL0YrZa","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_cfH87m4zcugDnVtu5XKDqXrHyIL0YrZa","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1","name":"get_logs","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1","name":"get_logs"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_cfH87m4zcugDnVtu5XKDqXrHyIL0YrZa","object":"response","created_at":1798198375,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1","name":"get_logs"}],"usage":{"input_tokens":353,"output_tokens":20,"total_tokens":373,"input_tokens_details":{"cached_tokens":334}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."},{"type":"function_call","call_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc","output":"the job has failed"},{"type":"function_call","call_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1","name":"get_logs","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1","output":"ran out of memory"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 328 381 164 2x165 166 163 708
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_O6ZOuZgYkRdYocJiGu05XjVRqbL4vxPd","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_O6ZOuZgYkRdYocJiGu05XjVRqbL4vxPd","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_HXSgDCGkkgulTDdKjvEkBwoHRIu9Jwsq","name":"restart_job","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_HXSgDCGkkgulTDdKjvEkBwoHRIu9Jwsq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_HXSgDCGkkgulTDdKjvEkBwoHRIu9Jwsq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_HXSgDCGkkgulTDdKjvEkBwoHRIu9Jwsq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_HXSgDCGkkgulTDdKjvEkBwoHRIu9Jwsq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_HXSgDCGkkgulTDdKjvEkBwoHRIu9Jwsq"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_HXSgDCGkkgulTDdKjvEkBwoHRIu9Jwsq"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_HXSgDCGkkgulTDdKjvEkBwoHRIu9Jwsq","name":"restart_job"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_O6ZOuZgYkRdYocJiGu05XjVRqbL4vxPd","object":"response","created_at":1798198521,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_HXSgDCGkkgulTDdKjvEkBwoHRIu9Jwsq","name":"restart_job"}],"usage":{"input_tokens":391,"output_tokens":20,"total_tokens":411,"input_tokens_details":{"cached_tokens":372}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Get the status of job 382. If it failed, get its logs, and then restart it."},{"type":"function_call","call_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_Hu4yIQKTWqF2udPx8nqZJm9RBziQNKQc","output":"the job has failed"},{"type":"function_call","call_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1","name":"get_logs","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_TWZrYF791BpfK08M6OjdlxPiBpG2zGj1","output":"ran out of memory"},{"type":"function_call","call_id":"fc_HXSgDCGkkgulTDdKjvEkBwoHRIu9Jwsq","name":"restart_job","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_HXSgDCGkkgulTDdKjvEkBwoHRIu9Jwsq","output":"restarted just now"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}},{"type":"function","name":"restart_job","description":"Restart a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":"none","max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
      chunks: 844 143 140 142 143 144 149 140 1236
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        event: response.created
        data: {"type":"response.created","response":{"id":"resp_mw37C4VGEzdlq8tzfWPVfAkAmNfxAyNe","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_mw37C4VGEzdlq8tzfWPVfAkAmNfxAyNe","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","delta":"The"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","delta":" job"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","delta":" "}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","delta":"382"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","delta":" has"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","delta":" been"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","delta":" restarted"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","delta":"."}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","text":"The job 382 has been restarted."}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"The job 382 has been restarted."}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The job 382 has been restarted."}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_mw37C4VGEzdlq8tzfWPVfAkAmNfxAyNe","object":"response","created_at":1798198595,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_VzW2M5Sj19kgSEtKlqZ4K3LQRzIQ3ArC","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"The job 382 has been restarted."}],"role":"assistant"}],"usage":{"input_tokens":429,"output_tokens":9,"total_tokens":438,"input_tokens_details":{"cached_tokens":410}}}}

version: 1
