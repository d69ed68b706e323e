interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: parallel/two-calls[chat-stream-resent]
        scenario: 1660b19fc6f66149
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
      chunks: 262 362 285 2x286 287 284 363 285 287 2x286 2x285 286 800 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199119,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"yEWkppw0TotWF4YlFnMW2Nuez5SuB32g","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798199172,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798199203,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798199209,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199216,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798199231,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798199236,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"3dkE5PnzmXfz7LEntlnF8oDDvepDCfu6","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798199319,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798199346,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"city"}}]}}],"created":1798199353,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798199359,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]}}],"created":1798199365,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"Os"}}]}}],"created":1798199371,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"lo"}}]}}],"created":1798199376,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"}"}}]}}],"created":1798199383,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798199396,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199396,"id":"chatcmpl-9QibjGZH4muNedqpWGa07J1GtwCdUJVX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":41,"prompt_tokens":256,"total_tokens":297,"prompt_tokens_details":{"cached_tokens":250}},"timings":{"cache_n":250,"prompt_n":6,"prompt_ms":8317.383,"prompt_per_token_ms":1386.2305,"prompt_per_second":0.721380751613819,"predicted_n":41,"predicted_ms":277627.561,"predicted_per_token_ms":6771.403926829268,"predicted_per_second":0.14767986237504713}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"yEWkppw0TotWF4YlFnMW2Nuez5SuB32g","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"3dkE5PnzmXfz7LEntlnF8oDDvepDCfu6","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"yEWkppw0TotWF4YlFnMW2Nuez5SuB32g","content":"the job has failed"},{"role":"tool","tool_call_id":"3dkE5PnzmXfz7LEntlnF8oDDvepDCfu6","content":"heavy snow all day"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 504 243 247 242 3x245 248 244 253 242 804 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199412,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798199412,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199424,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sorry"}}],"created":1798199430,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798199435,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798199444,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798199452,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798199457,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" status"}}],"created":1798199462,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798199466,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" unavailable"}}],"created":1798199472,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199477,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798199482,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199482,"id":"chatcmpl-ojEy3vcyjK1jk4m56e7zzAGuzyR5H0mX","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":324,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":304}},"timings":{"cache_n":304,"prompt_n":20,"prompt_ms":9703.211,"prompt_per_token_ms":485.16054999999994,"prompt_per_second":2.0611733579739737,"predicted_n":12,"predicted_ms":70530.815,"predicted_per_token_ms":5877.567916666667,"predicted_per_second":0.17013839979021936}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"yEWkppw0TotWF4YlFnMW2Nuez5SuB32g","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"3dkE5PnzmXfz7LEntlnF8oDDvepDCfu6","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"3dkE5PnzmXfz7LEntlnF8oDDvepDCfu6","content":"sunshine since noon"},{"role":"tool","tool_call_id":"yEWkppw0TotWF4YlFnMW2Nuez5SuB32g","content":"the job is running"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 506 245 244 249 242 793 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199494,"id":"chatcmpl-IwUWge8UeqPAbtVngisiPzCPo7DCfRfI","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798199494,"id":"chatcmpl-IwUWge8UeqPAbtVngisiPzCPo7DCfRfI","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798199497,"id":"chatcmpl-IwUWge8UeqPAbtVngisiPzCPo7DCfRfI","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798199502,"id":"chatcmpl-IwUWge8UeqPAbtVngisiPzCPo7DCfRfI","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" running"}}],"created":1798199506,"id":"chatcmpl-IwUWge8UeqPAbtVngisiPzCPo7DCfRfI","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199509,"id":"chatcmpl-IwUWge8UeqPAbtVngisiPzCPo7DCfRfI","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798199516,"id":"chatcmpl-IwUWge8UeqPAbtVngisiPzCPo7DCfRfI","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199516,"id":"chatcmpl-IwUWge8UeqPAbtVngisiPzCPo7DCfRfI","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":6,"prompt_tokens":324,"total_tokens":330,"prompt_tokens_details":{"cached_tokens":304}},"timings":{"cache_n":304,"prompt_n":20,"prompt_ms":11843.053,"prompt_per_token_ms":592.15265,"prompt_per_second":1.6887537360509997,"predicted_n":6,"predicted_ms":22404.638,"predicted_per_token_ms":3734.106333333333,"predicted_per_second":0.2678016935600566}}

        data: [DONE]

version: 1
