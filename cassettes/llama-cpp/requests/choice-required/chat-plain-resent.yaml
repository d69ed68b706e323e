interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Say hello."}],"tools":[{"type":"function","function":{"name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}}],"tool_choice":"required","max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/choice-required[chat-plain-resent]
        scenario: 383eb1a8dfba76af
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
        {"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"Hello! How can I assist you today? I'm here to help with any information or tasks you might need. How may I assist you? Please let me know how I can be of help. I'm ready to assist you. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I assist you today? I'm here to help with any information or tasks you might need. How may I"}}],"created":1798200367,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":512,"prompt_tokens":167,"total_tokens":679,"prompt_tokens_details":{"cached_tokens":58}},"id":"chatcmpl-YJ2uRpDSE5vAoIyTQGOMaCa6Vxtw2YKs","timings":{"cache_n":58,"prompt_n":109,"prompt_ms":6356.955,"prompt_per_token_ms":58.32068807339449,"prompt_per_second":17.146574106628094,"predicted_n":512,"predicted_ms":1164020.41,"predicted_per_token_ms":2273.47736328125,"predicted_per_second":0.43985483038050854}}
version: 1
