interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"max_output_tokens":512,"store":false,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: store/off-tool-loop[responses-stream-resent]
        scenario: e9189419b49ce8c5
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
      chunks: 328 380 164 2x165 166 163 705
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
        data: {"type":"response.created","response":{"id":"resp_PogmiHwFUlJMc3kVekrRcFVExwc7L9CD","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_PogmiHwFUlJMc3kVekrRcFVExwc7L9CD","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"arguments":"","call_id":"fc_DEt51B8OUKBCUvGHl9J7QLzzZs07YUW2","name":"get_status","type":"function_call","status":"in_progress"}}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"{","item_id":"fc_DEt51B8OUKBCUvGHl9J7QLzzZs07YUW2"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\"","item_id":"fc_DEt51B8OUKBCUvGHl9J7QLzzZs07YUW2"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"job","item_id":"fc_DEt51B8OUKBCUvGHl9J7QLzzZs07YUW2"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"\":","item_id":"fc_DEt51B8OUKBCUvGHl9J7QLzzZs07YUW2"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":" 382","item_id":"fc_DEt51B8OUKBCUvGHl9J7QLzzZs07YUW2"}

        event: response.function_call_arguments.delta
        data: {"type":"response.function_call_arguments.delta","delta":"}","item_id":"fc_DEt51B8OUKBCUvGHl9J7QLzzZs07YUW2"}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_DEt51B8OUKBCUvGHl9J7QLzzZs07YUW2","name":"get_status"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_PogmiHwFUlJMc3kVekrRcFVExwc7L9CD","object":"response","created_at":1798199359,"status":"completed","model":"granite-4.0-350m","output":[{"type":"function_call","status":"completed","arguments":"{\"job\": 382}","call_id":"fc_DEt51B8OUKBCUvGHl9J7QLzzZs07YUW2","name":"get_status"}],"usage":{"input_tokens":188,"output_tokens":20,"total_tokens":208,"input_tokens_details":{"cached_tokens":92}}}}

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"How is job 382?"},{"type":"function_call","call_id":"fc_DEt51B8OUKBCUvGHl9J7QLzzZs07YUW2","name":"get_status","arguments":"{\"job\": 382}"},{"type":"function_call_output","call_id":"fc_DEt51B8OUKBCUvGHl9J7QLzzZs07YUW2","output":"the job has failed"}],"tools":[{"type":"function","name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}],"tool_choice":"none","max_output_tokens":512,"store":false,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 842 141 145 140 145 143 142 145 150 2x143 146 140 145 143 146 147 144 147 142 145 142 145 141 148 144 141 143
        146 143 144 140 1717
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
        data: {"type":"response.created","response":{"id":"resp_9Pc2artPbjQJ3V22rxD4do4Cmn7RTz13","object":"response","status":"in_progress"}}

        event: response.in_progress
        data: {"type":"response.in_progress","response":{"id":"resp_9Pc2artPbjQJ3V22rxD4do4Cmn7RTz13","object":"response","status":"in_progress"}}

        event: response.output_item.added
        data: {"type":"response.output_item.added","item":{"content":[],"id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","role":"assistant","status":"in_progress","type":"message"}}

        event: response.content_part.added
        data: {"type":"response.content_part.added","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","part":{"type":"output_text","text":""}}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":"I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":"'m"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" sorry"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":","}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" there"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" was"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" an"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" error"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" retrieving"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" the"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" job"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" status"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":"."}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" Could"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" you"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" please"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" provide"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" more"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" details"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" or"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" check"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" if"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" there"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":"'s"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" anything"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" else"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" I"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" can"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" assist"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" you"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":" with"}

        event: response.output_text.delta
        data: {"type":"response.output_text.delta","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","delta":"?"}

        event: response.output_text.done
        data: {"type":"response.output_text.done","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","text":"I'm sorry, there was an error retrieving the job status. Could you please provide more details or check if there's anything else I can assist you with?"}

        event: response.content_part.done
        data: {"type":"response.content_part.done","item_id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","part":{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, there was an error retrieving the job status. Could you please provide more details or check if there's anything else I can assist you with?"}}

        event: response.output_item.done
        data: {"type":"response.output_item.done","item":{"type":"message","status":"completed","id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, there was an error retrieving the job status. Could you please provide more details or check if there's anything else I can assist you with?"}],"role":"assistant"}}

        event: response.completed
        data: {"type":"response.completed","response":{"id":"resp_9Pc2artPbjQJ3V22rxD4do4Cmn7RTz13","object":"response","created_at":1798199564,"status":"completed","model":"granite-4.0-350m","output":[{"type":"message","status":"completed","id":"msg_tQbqfsYJwpssAVKtbMfZYvZ5cUbU6b3o","content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"I'm sorry, there was an error retrieving the job status. Could you please provide more details or check if there's anything else I can assist you with?"}],"role":"assistant"}],"usage":{"input_tokens":226,"output_tokens":33,"total_tokens":259,"input_tokens_details":{"cached_tokens":217}}}}

version: 1
