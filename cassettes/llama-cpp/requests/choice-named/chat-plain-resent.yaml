interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}},{"type":"function","function":{"name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}}],"tool_choice":{"type":"function","function":{"name":"get_time"}},"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/choice-named[chat-plain-resent]
        scenario: 024f82cf52b3e07b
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"},"id":"OIbaaiJ6viF1GvDWM6K11QFVTtFRDHXI"}]}}],"created":1798199025,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":21,"prompt_tokens":228,"total_tokens":249,"prompt_tokens_details":{"cached_tokens":101}},"id":"chatcmpl-mMQEsN3IriVIz9wpI9YDF9JRcgoehbPs","timings":{"cache_n":101,"prompt_n":127,"prompt_ms":8763.732,"prompt_per_token_ms":69.00576377952756,"prompt_per_second":14.49154310058774,"predicted_n":21,"predicted_ms":120523.552,"predicted_per_token_ms":5739.216761904761,"predicted_per_second":0.17423980335395362}}
version: 1
