interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/repeated-result[chat-plain-resent]
        scenario: 16b71571af3beb3b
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
        {"choices":[{"finish_reason":"tool_calls","index":0,"message":{"role":"assistant","content":"","tool_calls":[{"type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"},"id":"n15X46mTrxMujvSQzh3IdoiMhrm6cpod"}]}}],"created":1798199236,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":20,"prompt_tokens":188,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":187}},"id":"chatcmpl-YrCn3KcRWTvr4HufsQE697LyxMh25RPc","timings":{"cache_n":187,"prompt_n":1,"prompt_ms":9295.156,"prompt_per_token_ms":9295.156,"prompt_per_second":0.10758291738191375,"predicted_n":20,"predicted_ms":132181.779,"predicted_per_token_ms":6609.08895,"predicted_per_second":0.15130678487842109}}
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"},{"role":"assistant","content":null,"tool_calls":[{"id":"n15X46mTrxMujvSQzh3IdoiMhrm6cpod","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"n15X46mTrxMujvSQzh3IdoiMhrm6cpod","content":"the job is running"},{"role":"tool","tool_call_id":"n15X46mTrxMujvSQzh3IdoiMhrm6cpod","content":"the job has failed"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":false,"temperature":0}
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
        {"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"The job is running but it has failed."}}],"created":1798199319,"model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion","usage":{"completion_tokens":10,"prompt_tokens":235,"total_tokens":245,"prompt_tokens_details":{"cached_tokens":207}},"id":"chatcmpl-N1n5Klb2c6YRqax7TqKTW0v43l1F31Pe","timings":{"cache_n":207,"prompt_n":28,"prompt_ms":8917.495,"prompt_per_token_ms":318.4819642857143,"prompt_per_second":3.139895228424574,"predicted_n":10,"predicted_ms":68590.389,"predicted_per_token_ms":6859.0389,"predicted_per_second":0.1457930206519167}}
version: 1
