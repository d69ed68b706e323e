interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Search the runbook for topic #1"}],"tools":[{"type":"function","name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: branch/three-at-once[responses-stream-resent]
        scenario: d3c8fcb1bfb85e12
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
      chunks: 328 381 164 167 165 166 163 165 718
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
        data: {"type":"response.created","response":{"id":"resp_JkcdNV0H1TP2rAN99tgizvamQCevpWBK","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_JkcdNV0H1TP2rAN99tgizvamQCevpWBK","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_O1v22ND2z8lwjYKjLgwinycUKotyPMlL","name":"search_docs","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_O1v22ND2z8lwjYKjLgwinycUKotyPMlL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_O1v22ND2z8lwjYKjLgwinycUKotyPMlL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"query","item_id":"fc_O1v22ND2z8lwjYKjLgwinycUKotyPMlL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_O1v22ND2z8lwjYKjLgwinycUKotyPMlL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"#","item_id":"fc_O1v22ND2z8lwjYKjLgwinycUKotyPMlL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"1","item_id":"fc_O1v22ND2z8lwjYKjLgwinycUKotyPMlL"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_O1v22ND2z8lwjYKjLgwinycUKotyPMlL"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"query\": \"#1\"}","call_id":"fc_O1v22ND2z8lwjYKjLgwinycUKotyPMlL","name":"search_docs"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_JkcdNV0H1TP2rAN99tgizvamQCevpWBK","object":"response","created_at":1798199063,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"query\": \"#1\"}","call_id":"fc_O1v22ND2z8lwjYKjLgwinycUKotyPMlL","name":"search_docs"}],"usage":{"input_tokens":187,"output_tokens":20,"total_tokens":207,"input_tokens_details":{"cached_tokens":186}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Search the runbook for topic #2"}],"tools":[{"type":"function","name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 328 381 164 167 165 166 163 165 717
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
        data: {"type":"response.created","response":{"id":"resp_t0TmADfIoxevMPfkgiGgh9R5UM640bzD","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_t0TmADfIoxevMPfkgiGgh9R5UM640bzD","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_ogsSWLcT8BbnHRT9s0a4cWvfwyjP2X1y","name":"search_docs","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_ogsSWLcT8BbnHRT9s0a4cWvfwyjP2X1y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_ogsSWLcT8BbnHRT9s0a4cWvfwyjP2X1y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"query","item_id":"fc_ogsSWLcT8BbnHRT9s0a4cWvfwyjP2X1y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_ogsSWLcT8BbnHRT9s0a4cWvfwyjP2X1y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"#","item_id":"fc_ogsSWLcT8BbnHRT9s0a4cWvfwyjP2X1y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"2","item_id":"fc_ogsSWLcT8BbnHRT9s0a4cWvfwyjP2X1y"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_ogsSWLcT8BbnHRT9s0a4cWvfwyjP2X1y"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"query\": \"#2\"}","call_id":"fc_ogsSWLcT8BbnHRT9s0a4cWvfwyjP2X1y","name":"search_docs"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_t0TmADfIoxevMPfkgiGgh9R5UM640bzD","object":"response","created_at":1798199079,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"query\": \"#2\"}","call_id":"fc_ogsSWLcT8BbnHRT9s0a4cWvfwyjP2X1y","name":"search_docs"}],"usage":{"input_tokens":187,"output_tokens":20,"total_tokens":207,"input_tokens_details":{"cached_tokens":57}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Search the runbook for topic #3"}],"tools":[{"type":"function","name":"search_docs","description":"Search the runbook.","parameters":{"type":"object","properties":{"query":{"type":"string"}},"required":["query"]}}],"max_output_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 328 381 164 167 165 166 163 165 718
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
        data: {"type":"response.created","response":{"id":"resp_3vjqMRjyuQxRpW35PqIDaGDa5rJZwMi9","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_3vjqMRjyuQxRpW35PqIDaGDa5rJZwMi9","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_KX2uO0EUrJR0AI69YqhTQ1uupgVvwP9j","name":"search_docs","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_KX2uO0EUrJR0AI69YqhTQ1uupgVvwP9j"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_KX2uO0EUrJR0AI69YqhTQ1uupgVvwP9j"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"query","item_id":"fc_KX2uO0EUrJR0AI69YqhTQ1uupgVvwP9j"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_KX2uO0EUrJR0AI69YqhTQ1uupgVvwP9j"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"#","item_id":"fc_KX2uO0EUrJR0AI69YqhTQ1uupgVvwP9j"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"3","item_id":"fc_KX2uO0EUrJR0AI69YqhTQ1uupgVvwP9j"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"}","item_id":"fc_KX2uO0EUrJR0AI69YqhTQ1uupgVvwP9j"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"query\": \"#3\"}","call_id":"fc_KX2uO0EUrJR0AI69YqhTQ1uupgVvwP9j","name":"search_docs"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_3vjqMRjyuQxRpW35PqIDaGDa5rJZwMi9","object":"response","created_at":1798199079,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"query\": \"#3\"}","call_id":"fc_KX2uO0EUrJR0AI69YqhTQ1uupgVvwP9j","name":"search_docs"}],"usage":{"input_tokens":187,"output_tokens":20,"total_tokens":207,"input_tokens_details":{"cached_tokens":181}}}}

version: 1
