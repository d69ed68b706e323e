interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Say hello."}]}],"tools":[{"name":"get_time","description":"Get the current time.","input_schema":{"type":"object","properties":{}}}],"tool_choice":{"type":"any"},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/choice-required[messages-plain-resent]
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
        {"id":"chatcmpl-Hl4xpfepHepNGRd2YYrKrTcRtyj2iZ3S","type":"message","role":"assistant","content":[{"type":"text","text":"Hello! How can I assist you today? I'm here to help with any information or tasks you might need. How may I assist you? Please let me know how I can be of help. I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need. How may I assist you today? I'm ready to assist you whenever you're ready. I'm here to help with any information or tasks you might need"}],"model":"granite-4.0-350m","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":58,"input_tokens":109,"output_tokens":512}}
version: 1
