interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Write the numbers from one to fifty in words."}]}],"max_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: faults/limit-in-text[messages-plain-resent]
        scenario: 83f69317d31f79ae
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
        {"id":"chatcmpl-b57853568cc1bc38","type":"message","role":"assistant","content":[{"type":"text","text":"I'm sorry, but I'm unable to assist with that task as it goes"}],"model":"granite-4.0-350m","stop_reason":"max_tokens","usage":{"input_tokens":40,"output_tokens":16}}
version: 1
