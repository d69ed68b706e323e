interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Notify the team with this very text: The nightly job ran out of memory at a quarter past three, was restarted twice by the scheduler, failed again both times, and now needs somebody to look at it before noon."}],"tools":[{"type":"function","name":"notify","description":"Send a note to the team.","parameters":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_output_tokens":32,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: faults/limit-in-arguments[responses-stream-resent]
        scenario: 56587d8cbd479a05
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
      chunks: 328 376 164 166 3x165 170 3x166 165 169 165 164 170 167 168 163 166 172 168 165 856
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
        data: {"type":"response.created","response":{"id":"resp_5dBRj6bvffpgVTCsaMhzJ6EQraMIxO6u","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_5dBRj6bvffpgVTCsaMhzJ6EQraMIxO6u","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ","name":"notify","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"text","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" \"","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"The","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" nightly","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" job","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" ran","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" out","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" of","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" memory","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" at","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" a","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" quarter","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" past","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" three","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":",","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" was","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" restarted","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" twice","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" by","item_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"text\": \"The nightly job ran out of memory at a quarter past three, was restarted twice by","call_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ","name":"notify"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_5dBRj6bvffpgVTCsaMhzJ6EQraMIxO6u","object":"response","created_at":1798197917,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"text\": \"The nightly job ran out of memory at a quarter past three, was restarted twice by","call_id":"fc_OJZZZyZ3ZXp37tsOo72f7PqTuceXkooZ","name":"notify"}],"usage":{"input_tokens":224,"output_tokens":32,"total_tokens":256,"input_tokens_details":{"cached_tokens":0}}}}

version: 1
