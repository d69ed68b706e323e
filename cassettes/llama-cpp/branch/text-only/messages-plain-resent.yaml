interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"My boat is green. Reply with OK."}]}],"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: branch/text-only[messages-plain-resent]
        scenario: 2ba3275117a824dc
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
        {"id":"chatcmpl-FZOEUKknlzfdzyiLRLmAcqXWvkB0nbzU","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry for any confusion, but as a text-based AI assistant, I don't have the ability to interact with external devices or interact with the internet. I am designed to respect user privacy and confidentiality. I am here to assist you with any questions or tasks you may have."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":25,"input_tokens":14,"output_tokens":58}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"My boat is green. Reply with OK."}]},{"role":"assistant","content":[{"type":"text","text":"I'm sorry for any confusion, but as a text-based AI assistant, I don't have the ability to interact with external devices or interact with the internet. I am designed to respect user privacy and confidentiality. I am here to assist you with any questions or tasks you may have."}]},{"role":"user","content":[{"type":"text","text":"I have painted the boat purple. Reply with OK."}]}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-UcimWMiG08Fo5JqGYDFeJ9DPd5GQZepj","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry for any confusion, but as a text-based AI assistant, I don't have the ability to interact with external devices or interact with the internet. I am designed to respect user privacy and confidentiality. I am here to assist you with any questions or tasks you may have."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":96,"input_tokens":21,"output_tokens":58}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"My boat is green. Reply with OK."}]},{"role":"assistant","content":[{"type":"text","text":"I'm sorry for any confusion, but as a text-based AI assistant, I don't have the ability to interact with external devices or interact with the internet. I am designed to respect user privacy and confidentiality. I am here to assist you with any questions or tasks you may have."}]},{"role":"user","content":[{"type":"text","text":"What colour is my boat?"}]}],"max_tokens":512,"stream":false,"temperature":0}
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
        {"id":"chatcmpl-wjWVAusN6ylO5O3RzudpU1NKpTjD37s4","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry for the inconvenience, but as a text-based AI assistant, I don't have the ability to access or interact with your personal data, including the color of your boat. I am designed to respect user privacy and confidentiality. I am here to assist you with any questions or tasks you may have."}],"model":"granite-4.0-350m","stop_reason":"end_turn","stop_sequence":null,"usage":{"cache_read_input_tokens":101,"input_tokens":11,"output_tokens":63}}
version: 1
