interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Notify the team with this very text: The nightly job ran out of memory at a quarter past three, was restarted twice by the scheduler, failed again both times, and now needs somebody to look at it before noon."}]}],"tools":[{"name":"notify","description":"Send a note to the team.","input_schema":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}],"max_tokens":32,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: faults/limit-in-arguments[messages-plain-resent]
        scenario: 56587d8cbd479a05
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
        {"id":"chatcmpl-9L90YPYwk6ZAjb1xOD6QqtXGMryzGxmh","type":"message","role":"assistant","content":[{"type":"tool_use","id":"ENAS0JLgEsTfmtCxXt1CHvC8nTXosbb2","name":"notify","input":{}}],"model":"granite-4.0-350m","stop_reason":"max_tokens","stop_sequence":null,"usage":{"cache_read_input_tokens":0,"input_tokens":224,"output_tokens":32}}
version: 1
