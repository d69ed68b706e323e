interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"tool","tool_call_id":"call_63f98b6e7d09bb06c8f89dd1","content":"nobody asked for this"},{"role":"user","content":"How is job 382?"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/orphan-result[chat-stream-resent]
        scenario: c18509044bf81b73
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
      chunks: 262 362 285 2x286 287 284 803 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798197954,"id":"chatcmpl-594uXv4A4ShyakjH6HqusezYjnnB3ePE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"s9HOD6bpgzIK1GiTXyvz74nENWVbkVhM","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798198003,"id":"chatcmpl-594uXv4A4ShyakjH6HqusezYjnnB3ePE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198034,"id":"chatcmpl-594uXv4A4ShyakjH6HqusezYjnnB3ePE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798198041,"id":"chatcmpl-594uXv4A4ShyakjH6HqusezYjnnB3ePE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198045,"id":"chatcmpl-594uXv4A4ShyakjH6HqusezYjnnB3ePE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798198060,"id":"chatcmpl-594uXv4A4ShyakjH6HqusezYjnnB3ePE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798198074,"id":"chatcmpl-594uXv4A4ShyakjH6HqusezYjnnB3ePE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798198094,"id":"chatcmpl-594uXv4A4ShyakjH6HqusezYjnnB3ePE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198094,"id":"chatcmpl-594uXv4A4ShyakjH6HqusezYjnnB3ePE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":203,"total_tokens":223,"prompt_tokens_details":{"cached_tokens":177}},"timings":{"cache_n":177,"prompt_n":26,"prompt_ms":11833.994,"prompt_per_token_ms":455.1536153846154,"prompt_per_second":2.1970604345413727,"predicted_n":20,"predicted_ms":140119.813,"predicted_per_token_ms":7005.99065,"predicted_per_second":0.1427349892338209}}

        data: [DONE]

version: 1
