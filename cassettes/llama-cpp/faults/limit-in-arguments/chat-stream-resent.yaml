interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Notify the team with this very text: The nightly job ran out of memory at a quarter past three, was restarted twice by the scheduler, failed again both times, and now needs somebody to look at it before noon."}],"tools":[{"type":"function","function":{"name":"notify","description":"Send a note to the team.","parameters":{"type":"object","properties":{"text":{"type":"string"}},"required":["text"]}}}],"max_completion_tokens":32,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: faults/limit-in-arguments[chat-stream-resent]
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
      chunks: 262 358 285 287 3x286 291 3x287 286 290 286 285 291 288 289 284 287 293 289 286 790 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199482,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ihxKMeqSJaJUnUmuW5Zc3pZC8fZJYR1A","type":"function","function":{"name":"notify","arguments":"{"}}]}}],"created":1798199523,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798199542,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"text"}}]}}],"created":1798199546,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199551,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199556,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"The"}}]}}],"created":1798199564,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" nightly"}}]}}],"created":1798199570,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" job"}}]}}],"created":1798199575,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ran"}}]}}],"created":1798199580,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" out"}}]}}],"created":1798199584,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" of"}}]}}],"created":1798199589,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" memory"}}]}}],"created":1798199593,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" at"}}]}}],"created":1798199598,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" a"}}]}}],"created":1798199602,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" quarter"}}]}}],"created":1798199610,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" past"}}]}}],"created":1798199614,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" three"}}]}}],"created":1798199618,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798199621,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" was"}}]}}],"created":1798199624,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" restarted"}}]}}],"created":1798199626,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" twice"}}]}}],"created":1798199629,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" by"}}]}}],"created":1798199634,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798199634,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199634,"id":"chatcmpl-Cgd9zuNhkL5S7XI5G5G6m4oZ3ZehXFJ5","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":32,"prompt_tokens":224,"total_tokens":256,"prompt_tokens_details":{"cached_tokens":223}},"timings":{"cache_n":223,"prompt_n":1,"prompt_ms":5329.51,"prompt_per_token_ms":5329.51,"prompt_per_second":0.1876345104897073,"predicted_n":32,"predicted_ms":151594.825,"predicted_per_token_ms":4737.33828125,"predicted_per_second":0.21108899990484503}}

        data: [DONE]

version: 1
