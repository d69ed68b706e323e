interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Say OK."}],"max_completion_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-31'
        turnproof: 0.2.0
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          repairs_history: false
          max_output_tokens: 512
          prompt_path: [prompt]
          prompt_route: /apply-template
          tools_need_no_reasoning: false
          socket_wants_model: false
          storage: 'on'
        suite: 8a808a14aee4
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
        {"choices":[{"finish_reason":"length","index":0,"message":{"role":"assistant","content":"I'm sorry, but I'm unable to assist with that request. I'm"}}],"created":1798718414,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":16,"prompt_tokens":33,"total_tokens":49,"prompt_tokens_details":{"cached_tokens":0}},"id":"chatcmpl-T6QLrXXjnJNAPh5AnzKUkUxUspitUmQa","timings":{"cache_n":0,"prompt_n":33,"prompt_ms":1796.154,"prompt_per_token_ms":54.42890909090909,"prompt_per_second":18.37258943275465,"predicted_n":16,"predicted_ms":1307.427,"predicted_per_token_ms":81.7141875,"predicted_per_second":12.237776946628761}}
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Say OK."}],"tools":[{"type":"function","function":{"name":"enter_code","description":"Enter a code.","parameters":{"type":"object","properties":{"code":{"type":"string"}}}}}],"max_completion_tokens":16,"stream":false,"temperature":0}
  response:
    turnproof:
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"You are welcome! What can I assist you with today?"}}],"created":1798718422,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":13,"prompt_tokens":174,"total_tokens":187,"prompt_tokens_details":{"cached_tokens":8}},"id":"chatcmpl-EokQr9Bw75qmJcesURHokIz8LE3GAlXf","timings":{"cache_n":8,"prompt_n":166,"prompt_ms":6585.56,"prompt_per_token_ms":39.672048192771086,"prompt_per_second":25.206664277601295,"predicted_n":13,"predicted_ms":533.674,"predicted_per_token_ms":41.05184615384615,"predicted_per_second":24.35944040743975}}
version: 1
