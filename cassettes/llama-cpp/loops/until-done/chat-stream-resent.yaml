interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382, then its logs, and tell me what you found."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: loops/until-done[chat-stream-resent]
        scenario: bf5c7880539183ba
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
      chunks: 262 362 285 2x286 287 284 360 285 2x286 287 284 804 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199034,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"H8sG5nLv3NOtt37GtkyN6uB3qvAPsGIb","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798199087,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798199119,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798199127,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199132,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798199146,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798199154,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"klrUb5CSCZwfAsKYuVde1CIZpXtbRn1R","type":"function","function":{"name":"get_logs","arguments":"{"}}]}}],"created":1798199231,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798199263,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"job"}}]}}],"created":1798199270,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798199279,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" 382"}}]}}],"created":1798199290,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"}"}}]}}],"created":1798199294,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798199310,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199310,"id":"chatcmpl-qxW4FdzUfBxeT9wr00WBQgcKYgJzs7nC","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":259,"total_tokens":299,"prompt_tokens_details":{"cached_tokens":102}},"timings":{"cache_n":102,"prompt_n":157,"prompt_ms":8556.198,"prompt_per_token_ms":54.49807643312102,"prompt_per_second":18.34927148717222,"predicted_n":40,"predicted_ms":276319.467,"predicted_per_token_ms":6907.986675,"predicted_per_second":0.14475997813067581}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382, then its logs, and tell me what you found.\n\nMake exactly this tool call: get_status with {\"job\": 382}."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 262 362 285 2x286 287 284 360 285 2x286 287 284 804 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199327,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"4pprkObEcrWUvAocX93gfb5oDIyEQEUX","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798199376,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798199402,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798199412,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199424,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798199435,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798199444,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"E4P7IKdzrkbG9WsGTsdkrfCcHRvY95mD","type":"function","function":{"name":"get_logs","arguments":"{"}}]}}],"created":1798199506,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798199528,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"job"}}]}}],"created":1798199532,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798199537,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" 382"}}]}}],"created":1798199546,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"}"}}]}}],"created":1798199551,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798199564,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199564,"id":"chatcmpl-Y9iUx7s0F2J388uKavEncgZPDtKDsQ4n","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":274,"total_tokens":314,"prompt_tokens_details":{"cached_tokens":253}},"timings":{"cache_n":253,"prompt_n":21,"prompt_ms":7779.614,"prompt_per_token_ms":370.4578095238095,"prompt_per_second":2.6993627190243634,"predicted_n":40,"predicted_ms":237163.381,"predicted_per_token_ms":5929.084525,"predicted_per_second":0.16866010187297845}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382, then its logs, and tell me what you found.\n\nMake exactly this tool call: get_status with {\"job\": 382}."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer","enum":[382]}},"required":["job"]}}},{"type":"function","function":{"name":"get_logs","description":"Get the error log of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}}],"tool_choice":{"type":"function","function":{"name":"get_status"}},"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 262 362 285 2x286 287 284 360 285 2x286 287 284 801 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199570,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"mj1ZsKHegy6yqJ6C5DJTv7odaUpRt9Ei","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798199610,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798199624,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798199626,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199629,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798199636,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798199640,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"ha319ktJJBOrtDabXPUXQhs0ZjJgbrvZ","type":"function","function":{"name":"get_logs","arguments":"{"}}]}}],"created":1798199672,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798199683,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"job"}}]}}],"created":1798199686,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798199688,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" 382"}}]}}],"created":1798199693,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"}"}}]}}],"created":1798199695,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798199701,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199701,"id":"chatcmpl-PEAL8pzVXtuA1ssGv2jd51RmwitnwQOE","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":40,"prompt_tokens":280,"total_tokens":320,"prompt_tokens_details":{"cached_tokens":122}},"timings":{"cache_n":122,"prompt_n":158,"prompt_ms":6222.703,"prompt_per_token_ms":39.38419620253165,"prompt_per_second":25.39089524279079,"predicted_n":40,"predicted_ms":130356.164,"predicted_per_token_ms":3258.9041,"predicted_per_second":0.3068516192299123}}

        data: [DONE]

version: 1
