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
        case: parallel/repeated-result[chat-stream-resent]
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
      chunks: 262 362 285 2x286 287 284 800 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199136,"id":"chatcmpl-vNsaNdfwu4s9v0B5lzJniUmHLoLc4b2H","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"8Jvd8yvmGgFgtAMNiG7Agq33RsQgWsNH","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798199197,"id":"chatcmpl-vNsaNdfwu4s9v0B5lzJniUmHLoLc4b2H","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798199226,"id":"chatcmpl-vNsaNdfwu4s9v0B5lzJniUmHLoLc4b2H","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798199231,"id":"chatcmpl-vNsaNdfwu4s9v0B5lzJniUmHLoLc4b2H","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199236,"id":"chatcmpl-vNsaNdfwu4s9v0B5lzJniUmHLoLc4b2H","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798199250,"id":"chatcmpl-vNsaNdfwu4s9v0B5lzJniUmHLoLc4b2H","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798199263,"id":"chatcmpl-vNsaNdfwu4s9v0B5lzJniUmHLoLc4b2H","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798199279,"id":"chatcmpl-vNsaNdfwu4s9v0B5lzJniUmHLoLc4b2H","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199279,"id":"chatcmpl-vNsaNdfwu4s9v0B5lzJniUmHLoLc4b2H","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":188,"total_tokens":208,"prompt_tokens_details":{"cached_tokens":187}},"timings":{"cache_n":187,"prompt_n":1,"prompt_ms":4113.178,"prompt_per_token_ms":4113.178,"prompt_per_second":0.24312101251149354,"predicted_n":20,"predicted_ms":142881.143,"predicted_per_token_ms":7144.057150000001,"predicted_per_second":0.1399764838107433}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"How is job 382?"},{"role":"assistant","content":null,"tool_calls":[{"id":"8Jvd8yvmGgFgtAMNiG7Agq33RsQgWsNH","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}}]},{"role":"tool","tool_call_id":"8Jvd8yvmGgFgtAMNiG7Agq33RsQgWsNH","content":"the job is running"},{"role":"tool","tool_call_id":"8Jvd8yvmGgFgtAMNiG7Agq33RsQgWsNH","content":"the job has failed"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 506 245 244 249 245 244 245 248 242 784 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199287,"id":"chatcmpl-BdCU3PBD85s1TwT3KF7puWqgJaO47abB","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798199287,"id":"chatcmpl-BdCU3PBD85s1TwT3KF7puWqgJaO47abB","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798199290,"id":"chatcmpl-BdCU3PBD85s1TwT3KF7puWqgJaO47abB","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798199294,"id":"chatcmpl-BdCU3PBD85s1TwT3KF7puWqgJaO47abB","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" running"}}],"created":1798199303,"id":"chatcmpl-BdCU3PBD85s1TwT3KF7puWqgJaO47abB","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798199310,"id":"chatcmpl-BdCU3PBD85s1TwT3KF7puWqgJaO47abB","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" it"}}],"created":1798199319,"id":"chatcmpl-BdCU3PBD85s1TwT3KF7puWqgJaO47abB","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798199327,"id":"chatcmpl-BdCU3PBD85s1TwT3KF7puWqgJaO47abB","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" failed"}}],"created":1798199332,"id":"chatcmpl-BdCU3PBD85s1TwT3KF7puWqgJaO47abB","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199337,"id":"chatcmpl-BdCU3PBD85s1TwT3KF7puWqgJaO47abB","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798199346,"id":"chatcmpl-BdCU3PBD85s1TwT3KF7puWqgJaO47abB","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199346,"id":"chatcmpl-BdCU3PBD85s1TwT3KF7puWqgJaO47abB","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":10,"prompt_tokens":235,"total_tokens":245,"prompt_tokens_details":{"cached_tokens":207}},"timings":{"cache_n":207,"prompt_n":28,"prompt_ms":7982.835,"prompt_per_token_ms":285.10125,"prompt_per_second":3.5075258351199796,"predicted_n":10,"predicted_ms":58951.86,"predicted_per_token_ms":5895.186,"predicted_per_second":0.1696299319478639}}

        data: [DONE]

version: 1
