interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/responses
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say hello."}],"tools":[{"type":"function","name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}],"tool_choice":"required","max_output_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/choice-required[responses-plain-resent]
        scenario: 383eb1a8dfba76af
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
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"completed_at":1798200482,"created_at":1798200482,"id":"resp_NEiupEpgTvVWrgrWmIJz9WgzDOjT6gb7","model":"granite-4.0-350m","object":"response","output":[{"content":[{"type":"output_text","annotations":[],"logprobs":[],"text":"Hello! How can I assist you today? I'm here to help with any information or tasks you might need. How may I assist you? Please let me know how I can be of help. I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need"}],"id":"msg_uII6euBI9fauGaCZeNKzIH5haKXBzBk4","role":"assistant","status":"completed","type":"message"}],"status":"completed","usage":{"input_tokens":167,"output_tokens":512,"total_tokens":679,"input_tokens_details":{"cached_tokens":166}}}
version: 1
