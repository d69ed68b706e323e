interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: mixed/reasoning-and-call[chat-stream-resent]
        scenario: ac23acfa06f5283a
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
      chunks: 262 362 285 2x286 287 284 801 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198575,"id":"chatcmpl-fQvTrVyxlQkBDcoNBlmqqMdChfDctb5s","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"ivUvZyej9EzgarfF234vlPmWu28CeUJF","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798198641,"id":"chatcmpl-fQvTrVyxlQkBDcoNBlmqqMdChfDctb5s","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198660,"id":"chatcmpl-fQvTrVyxlQkBDcoNBlmqqMdChfDctb5s","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798198666,"id":"chatcmpl-fQvTrVyxlQkBDcoNBlmqqMdChfDctb5s","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198675,"id":"chatcmpl-fQvTrVyxlQkBDcoNBlmqqMdChfDctb5s","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798198683,"id":"chatcmpl-fQvTrVyxlQkBDcoNBlmqqMdChfDctb5s","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798198686,"id":"chatcmpl-fQvTrVyxlQkBDcoNBlmqqMdChfDctb5s","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798198693,"id":"chatcmpl-fQvTrVyxlQkBDcoNBlmqqMdChfDctb5s","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198693,"id":"chatcmpl-fQvTrVyxlQkBDcoNBlmqqMdChfDctb5s","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":188,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":177}},"timings":{"cache_n":177,"prompt_n":11,"prompt_ms":4167.297,"prompt_per_token_ms":378.8451818181818,"prompt_per_second":2.639600681208947,"predicted_n":20,"predicted_ms":117870.861,"predicted_per_token_ms":5893.54305,"predicted_per_second":0.1696772198855831}}

        data: [DONE]

version: 1
