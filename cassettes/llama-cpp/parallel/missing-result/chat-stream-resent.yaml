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
        case: parallel/missing-result[chat-stream-resent]
        scenario: 624d0e62f685b704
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
      chunks: 262 362 285 2x286 287 284 363 285 287 2x286 2x285 286 812 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198552,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"AWSqdviWrY1YKsMd33wIR1s30htqaJbW","type":"function","function":{"name":"get_status","arguments":"{"}}]}}],"created":1798198612,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198641,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"job"}}]}}],"created":1798198645,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198648,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 382"}}]}}],"created":1798198660,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}"}}]}}],"created":1798198666,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"id":"Nn0ehLJgxU8yAV4Zgh7SNfqraiS3qJXk","type":"function","function":{"name":"get_weather","arguments":"{"}}]}}],"created":1798198728,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\""}}]}}],"created":1798198754,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"city"}}]}}],"created":1798198766,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\":"}}]}}],"created":1798198773,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":" \""}}]}}],"created":1798198782,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"Os"}}]}}],"created":1798198787,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"lo"}}]}}],"created":1798198795,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":1,"function":{"arguments":"\"}"}}]}}],"created":1798198806,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798198820,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198820,"id":"chatcmpl-RSQ3dgEEQ5hGfbo10w45jv1sNfTKJj57","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":41,"prompt_tokens":256,"total_tokens":297,"prompt_tokens_details":{"cached_tokens":102}},"timings":{"cache_n":102,"prompt_n":154,"prompt_ms":6061.113,"prompt_per_token_ms":39.357876623376626,"prompt_per_second":25.407874758315838,"predicted_n":41,"predicted_ms":267951.363,"predicted_per_token_ms":6535.399097560976,"predicted_per_second":0.15301284360326242}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"AWSqdviWrY1YKsMd33wIR1s30htqaJbW","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"Nn0ehLJgxU8yAV4Zgh7SNfqraiS3qJXk","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"AWSqdviWrY1YKsMd33wIR1s30htqaJbW","content":"only this one is answered"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 504 243 247 242 245 243 245 248 244 249 245 249 248 244 245 242 2x244 245 249 244 246 242 247 245 248 249 246
        249 244 249 247 2x245 246 252 246 242 795 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198838,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798198838,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798198852,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sorry"}}],"created":1798198857,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798198872,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798198890,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798198896,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"}}],"created":1798198904,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" unable"}}],"created":1798198912,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798198922,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" provide"}}],"created":1798198927,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798198930,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" current"}}],"created":1798198933,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" status"}}],"created":1798198936,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798198940,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798198943,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798198951,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"382"}}],"created":1798198959,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798198966,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798198973,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" weather"}}],"created":1798198981,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798198984,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Oslo"}}],"created":1798198987,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798198993,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Could"}}],"created":1798199001,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199007,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" please"}}],"created":1798199014,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" provide"}}],"created":1798199025,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" more"}}],"created":1798199034,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" details"}}],"created":1798199038,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798199047,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" specify"}}],"created":1798199055,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" which"}}],"created":1798199058,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798199063,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199071,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" need"}}],"created":1798199079,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assistance"}}],"created":1798199087,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798199095,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798199104,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798199110,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199110,"id":"chatcmpl-z3RWfqrHKQwKYndcymG9hiDFAWDLUdWv","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":39,"prompt_tokens":316,"total_tokens":355,"prompt_tokens_details":{"cached_tokens":296}},"timings":{"cache_n":296,"prompt_n":20,"prompt_ms":7613.638,"prompt_per_token_ms":380.6819,"prompt_per_second":2.6268651070618274,"predicted_n":39,"predicted_ms":272301.615,"predicted_per_token_ms":6982.092692307692,"predicted_per_second":0.14322353541678406}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Get the status of job 382 and the weather in Oslo, both at once."},{"role":"assistant","content":null,"tool_calls":[{"id":"AWSqdviWrY1YKsMd33wIR1s30htqaJbW","type":"function","function":{"name":"get_status","arguments":"{\"job\": 382}"}},{"id":"Nn0ehLJgxU8yAV4Zgh7SNfqraiS3qJXk","type":"function","function":{"name":"get_weather","arguments":"{\"city\": \"Oslo\"}"}}]},{"role":"tool","tool_call_id":"AWSqdviWrY1YKsMd33wIR1s30htqaJbW","content":"the job has failed"},{"role":"tool","tool_call_id":"Nn0ehLJgxU8yAV4Zgh7SNfqraiS3qJXk","content":"heavy snow all day"}],"tools":[{"type":"function","function":{"name":"get_status","description":"Get the current state of a job.","parameters":{"type":"object","properties":{"job":{"type":"integer"}},"required":["job"]}}},{"type":"function","function":{"name":"get_weather","description":"Get the weather in a city.","parameters":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: 504 243 247 242 3x245 248 244 253 242 803 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199127,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"I"}}],"created":1798199127,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199132,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sorry"}}],"created":1798199136,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":","}}],"created":1798199146,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" but"}}],"created":1798199154,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798199162,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" job"}}],"created":1798199166,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" status"}}],"created":1798199172,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798199182,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" unavailable"}}],"created":1798199187,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199197,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798199203,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199203,"id":"chatcmpl-KoQ6NwVB92qdtrNPhVfmXHkz18Qtj1A1","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":324,"total_tokens":336,"prompt_tokens_details":{"cached_tokens":296}},"timings":{"cache_n":296,"prompt_n":28,"prompt_ms":7955.092,"prompt_per_token_ms":284.11042857142854,"prompt_per_second":3.519758162444884,"predicted_n":12,"predicted_ms":76688.269,"predicted_per_token_ms":6390.689083333334,"predicted_per_second":0.15647764849145313}}

        data: [DONE]

version: 1
