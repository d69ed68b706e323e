interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Notify the team with this very text: The nightly job ran out of memory at a quarter past three, was restarted twice by the scheduler, failed again both times, and now needs somebody to look at it before noon."}],"tools":[{"type":"function","function":{"name":"notify","description":"Send a note to the team.","parameters":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}}],"max_completion_tokens":32,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: faults/limit-in-arguments[chat-plain-resent]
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
        {"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"notify","arguments":"{\"text\": \"The nightly job ran out of memory at a quarter past three, was restarted twice by"},"id":"0afbiDvwFOHdE7tlEZJosTriC5MqI4pv"}]}}],"created":1798197917,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":32,"prompt_tokens":224,"total_tokens":256,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-yO6WAFSon2L3QsYFohYTCx5Z4CDsTase","timings":{"cache_n":0,"prompt_n":224,"prompt_ms":33368.432,"prompt_per_token_ms":148.9662142857143,"prompt_per_second":6.712931551593434,"predicted_n":32,"predicted_ms":152521.151,"predicted_per_token_ms":4766.28596875,"predicted_per_second":0.20980696637937118}}
version: 1
