interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"I will ask about the weather. For now, reply with OK."}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: invalid/sibling-call-id[chat-stream-resent]
        scenario: 3ba2dd1a612e8c19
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
      chunks: 514 243 244 245 3x244 249 2x244 250 244 2x245 2x244 243 247 253 802 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198204,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"<tool_call>"}}],"created":1798198204,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\n"}}],"created":1798198208,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\""}}],"created":1798198214,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"name"}}],"created":1798198219,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798198223,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798198229,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"get"}}],"created":1798198238,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"_weather"}}],"created":1798198243,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\","}}],"created":1798198250,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798198256,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"arguments"}}],"created":1798198264,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798198271,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" {\""}}],"created":1798198275,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"city"}}],"created":1798198280,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798198283,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798198291,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"OK"}}],"created":1798198303,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"}}\n"}}],"created":1798198308,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"</tool_call>"}}],"created":1798198314,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798198321,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198321,"id":"chatcmpl-oLHg04vODuxJ2b3TRGPei1NX8L9ecAxY","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":20,"prompt_tokens":195,"total_tokens":215,"prompt_tokens_details":{"cached_tokens":58}},"timings":{"cache_n":58,"prompt_n":137,"prompt_ms":9441.419,"prompt_per_token_ms":68.91546715328467,"prompt_per_second":14.510530673408308,"predicted_n":20,"predicted_ms":117825.77,"predicted_per_token_ms":5891.288500000001,"predicted_per_second":0.16974215402963205}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"I will ask about the weather. For now, reply with OK."},{"role":"assistant","content":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"},{"role":"user","content":"What is the weather in Oslo?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 262 363 285 287 2x286 2x285 286 810 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198335,"id":"chatcmpl-4ES3YJgIFsh8hIrFVvUlEQtrKOK9YY02","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"BGM23G0ttk3yN3MdQ6xWH36gTTWxA9qy","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798198375,"id":"chatcmpl-4ES3YJgIFsh8hIrFVvUlEQtrKOK9YY02","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198395,"id":"chatcmpl-4ES3YJgIFsh8hIrFVvUlEQtrKOK9YY02","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798198399,"id":"chatcmpl-4ES3YJgIFsh8hIrFVvUlEQtrKOK9YY02","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198402,"id":"chatcmpl-4ES3YJgIFsh8hIrFVvUlEQtrKOK9YY02","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198406,"id":"chatcmpl-4ES3YJgIFsh8hIrFVvUlEQtrKOK9YY02","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Os"}}]}}],"created":1798198413,"id":"chatcmpl-4ES3YJgIFsh8hIrFVvUlEQtrKOK9YY02","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"lo"}}]}}],"created":1798198430,"id":"chatcmpl-4ES3YJgIFsh8hIrFVvUlEQtrKOK9YY02","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798198436,"id":"chatcmpl-4ES3YJgIFsh8hIrFVvUlEQtrKOK9YY02","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798198459,"id":"chatcmpl-4ES3YJgIFsh8hIrFVvUlEQtrKOK9YY02","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198459,"id":"chatcmpl-4ES3YJgIFsh8hIrFVvUlEQtrKOK9YY02","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":231,"total_tokens":252,"prompt_tokens_details":{"cached_tokens":189}},"timings":{"cache_n":189,"prompt_n":42,"prompt_ms":6896.334,"prompt_per_token_ms":164.19842857142856,"prompt_per_second":6.090192267369881,"predicted_n":21,"predicted_ms":124555.945,"predicted_per_token_ms":5931.235476190476,"predicted_per_second":0.16859893760992298}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"I will ask about the weather. For now, reply with OK."},{"role":"assistant","content":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"},{"role":"user","content":"What is the weather in Lima?"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 262 363 285 287 2x286 284 2x286 801 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198473,"id":"chatcmpl-uCpB38FlsmyIfxmRjpIVhSARdHmiSHk1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Yix9QAv4vhjCUUM57R9CxY0TOGC3hYBz","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798198525,"id":"chatcmpl-uCpB38FlsmyIfxmRjpIVhSARdHmiSHk1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198559,"id":"chatcmpl-uCpB38FlsmyIfxmRjpIVhSARdHmiSHk1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"city"}}]}}],"created":1798198564,"id":"chatcmpl-uCpB38FlsmyIfxmRjpIVhSARdHmiSHk1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198571,"id":"chatcmpl-uCpB38FlsmyIfxmRjpIVhSARdHmiSHk1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198575,"id":"chatcmpl-uCpB38FlsmyIfxmRjpIVhSARdHmiSHk1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"L"}}]}}],"created":1798198590,"id":"chatcmpl-uCpB38FlsmyIfxmRjpIVhSARdHmiSHk1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ima"}}]}}],"created":1798198595,"id":"chatcmpl-uCpB38FlsmyIfxmRjpIVhSARdHmiSHk1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798198606,"id":"chatcmpl-uCpB38FlsmyIfxmRjpIVhSARdHmiSHk1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798198620,"id":"chatcmpl-uCpB38FlsmyIfxmRjpIVhSARdHmiSHk1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198620,"id":"chatcmpl-uCpB38FlsmyIfxmRjpIVhSARdHmiSHk1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":231,"total_tokens":252,"prompt_tokens_details":{"cached_tokens":230}},"timings":{"cache_n":230,"prompt_n":1,"prompt_ms":8972.974,"prompt_per_token_ms":8972.974,"prompt_per_second":0.11144577037668893,"predicted_n":21,"predicted_ms":147164.179,"predicted_per_token_ms":7007.818047619048,"predicted_per_second":0.14269776886398422}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"I will ask about the weather. For now, reply with OK."},{"role":"assistant","content":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"},{"role":"user","content":"What is the weather in Lima?"},{"role":"assistant","content":null,"tool_calls":[{"id":"Yix9QAv4vhjCUUM57R9CxY0TOGC3hYBz","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}}]},{"role":"tool","tool_call_id":"Yix9QAv4vhjCUUM57R9CxY0TOGC3hYBz","content":"drizzle in the morning"},{"role":"tool","tool_call_id":"BGM23G0ttk3yN3MdQ6xWH36gTTWxA9qy","content":"heavy snow all day"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 4
      chunks: 506 249 244 246 247 244 250 3x244 246 244 245 249 245 247 246 2x245 242 804 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198635,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798198635,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" weather"}}],"created":1798198641,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798198645,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Lima"}}],"created":1798198648,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798198652,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798198660,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" expected"}}],"created":1798198666,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798198675,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" be"}}],"created":1798198678,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dr"}}],"created":1798198683,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"izzle"}}],"created":1798198686,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798198689,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798198693,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" morning"}}],"created":1798198700,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" and"}}],"created":1798198708,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" heavy"}}],"created":1798198713,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" snow"}}],"created":1798198723,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" all"}}],"created":1798198728,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" day"}}],"created":1798198733,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798198743,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798198749,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198749,"id":"chatcmpl-8p7iku2OQKFI2DnHyuWeNyqp5pN2c3pW","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":280,"total_tokens":301,"prompt_tokens_details":{"cached_tokens":251}},"timings":{"cache_n":251,"prompt_n":29,"prompt_ms":8238.085,"prompt_per_token_ms":284.0718965517241,"prompt_per_second":3.5202355887320906,"predicted_n":21,"predicted_ms":113623.469,"predicted_per_token_ms":5410.641380952381,"predicted_per_second":0.18482097215320895}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"I will ask about the weather. For now, reply with OK."},{"role":"assistant","content":"<tool_call>\n{\"name\": \"get_weather\", \"arguments\": {\"city\": \"OK\"}}\n</tool_call>"},{"role":"user","content":"What is the weather in Lima?"},{"role":"assistant","content":null,"tool_calls":[{"id":"Yix9QAv4vhjCUUM57R9CxY0TOGC3hYBz","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Lima\"}"}}]},{"role":"tool","tool_call_id":"Yix9QAv4vhjCUUM57R9CxY0TOGC3hYBz","content":"fog until the evening"}],"tools":[{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 5
      chunks: 506 2x249 244 246 244 245 247 245 249 242 803 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198766,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798198766,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" current"}}],"created":1798198773,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" weather"}}],"created":1798198782,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798198787,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Lima"}}],"created":1798198795,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798198806,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fog"}}],"created":1798198815,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" until"}}],"created":1798198820,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798198830,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" evening"}}],"created":1798198838,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798198852,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798198857,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198857,"id":"chatcmpl-Dt7B3kaIoFVNQwUibVfiUkbeWDw4G5aL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":271,"total_tokens":283,"prompt_tokens_details":{"cached_tokens":259}},"timings":{"cache_n":259,"prompt_n":12,"prompt_ms":11969.534,"prompt_per_token_ms":997.4611666666666,"prompt_per_second":1.002545295414174,"predicted_n":12,"predicted_ms":91239.347,"predicted_per_token_ms":7603.278916666666,"predicted_per_second":0.13152220390178812}}

        data: [DONE]

version: 1
