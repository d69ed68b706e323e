interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Say hello."}],"tools":[{"type":"function","function":{"name":"get_time","description":"Get the current time.","parameters":{"type":"object","properties":{}}}}],"tool_choice":"required","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/choice-required[chat-stream-resent]
        scenario: 383eb1a8dfba76af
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
      chunks: 508 242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247 246 242 2x245 243 248 245 242
        248 245 244 246 245 243 245 2x244 246 242 2x243 247 244 248 250 245 244 247 242 2x245 243 248 245 247 242 2x243 246
        244 2x246 245 251 244 247 245 247 246 242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247 246
        242 2x243 247 244 248 250 245 244 247 242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247 246
        242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247 246 242 2x243 247 244 248 250 245 244 247
        242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247 246 242 2x245 243 248 245 247 242 2x243
        246 244 2x246 245 251 244 247 245 247 246 242 2x243 247 244 248 250 245 244 247 242 2x245 243 248 245 247 242 2x243
        246 244 2x246 245 251 244 247 245 247 246 242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247
        246 242 2x243 247 244 248 250 245 244 247 242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247
        246 242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247 246 242 2x243 247 244 248 250 245 244
        247 242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247 246 242 2x245 243 248 245 247 242 2x243
        246 244 2x246 245 251 244 247 245 247 246 242 2x243 247 244 248 250 245 244 247 242 2x245 243 248 245 247 242 2x243
        246 244 2x246 245 251 244 247 245 247 246 242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247
        246 242 2x243 247 244 248 250 245 244 247 242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247
        246 242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247 246 242 2x243 247 244 248 250 245 244
        247 242 2x245 243 248 245 247 242 2x243 246 244 2x246 245 251 244 247 245 247 246 242 2x245 243 248 245 247 242 2x243
        246 244 2x246 245 251 244 247 245 247 246 242 2x243 247 244 807 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798199197,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Hello"}}],"created":1798199197,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"!"}}],"created":1798199203,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798199209,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" can"}}],"created":1798199216,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199226,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199231,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199236,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798199241,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798199250,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199263,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199270,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798199279,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199287,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798199290,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798199294,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798199303,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798199310,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798199319,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798199327,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199332,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798199337,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798199346,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199353,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798199359,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798199365,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199371,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199376,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199383,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798199388,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Please"}}],"created":1798199396,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" let"}}],"created":1798199402,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" me"}}],"created":1798199412,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" know"}}],"created":1798199424,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" how"}}],"created":1798199430,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199435,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" can"}}],"created":1798199444,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" be"}}],"created":1798199452,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" of"}}],"created":1798199457,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798199462,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199466,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199472,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199477,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798199482,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199494,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199497,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" whenever"}}],"created":1798199502,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199506,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'re"}}],"created":1798199509,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798199517,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199523,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798199528,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798199532,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199537,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199542,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199546,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798199551,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798199556,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199564,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199570,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798199575,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199580,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798199584,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798199589,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798199593,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798199598,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798199602,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798199610,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199614,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798199618,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798199621,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199624,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798199626,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798199629,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199634,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199636,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199640,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798199643,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798199647,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199649,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199652,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798199657,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199659,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798199662,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798199665,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798199667,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798199670,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798199672,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798199674,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199677,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798199681,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798199683,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199686,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199688,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199691,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798199693,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199695,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199697,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" whenever"}}],"created":1798199701,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199702,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'re"}}],"created":1798199705,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798199707,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199709,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798199711,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798199713,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199716,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199719,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199721,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798199725,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798199727,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199729,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199731,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798199733,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199734,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798199736,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798199738,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798199740,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798199742,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798199744,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798199746,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199747,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798199749,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798199751,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199752,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798199754,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798199756,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199758,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199760,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199761,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798199764,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798199766,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199768,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199770,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798199771,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199774,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798199776,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798199777,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798199779,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798199781,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798199783,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798199784,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199786,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798199791,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798199793,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199794,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199796,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199798,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798199800,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199801,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199803,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" whenever"}}],"created":1798199805,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199808,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'re"}}],"created":1798199810,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798199811,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199813,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798199814,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798199816,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199817,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199822,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199824,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798199825,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798199827,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199828,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199830,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798199832,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199833,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798199835,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798199836,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798199837,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798199839,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798199840,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798199842,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199844,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798199845,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798199847,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199849,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798199850,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798199852,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199854,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199856,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199857,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798199859,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798199860,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199862,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199864,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798199867,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199869,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798199871,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798199872,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798199874,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798199876,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798199878,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798199880,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199882,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798199883,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798199885,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199887,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199889,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199891,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798199892,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199894,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199895,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" whenever"}}],"created":1798199898,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199899,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'re"}}],"created":1798199901,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798199903,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199905,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798199906,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798199908,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199910,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199912,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199914,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798199916,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798199918,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199920,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199922,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798199924,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199925,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798199926,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798199928,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798199929,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798199931,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798199933,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798199935,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199936,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798199938,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798199939,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199941,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798199943,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798199945,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199946,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199948,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199950,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798199952,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798199953,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199954,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199956,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798199958,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199960,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798199962,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798199963,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798199965,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798199967,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798199969,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798199971,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199972,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798199974,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798199976,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199978,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798199980,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798199982,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798199984,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798199985,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798199986,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" whenever"}}],"created":1798199988,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798199989,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'re"}}],"created":1798199990,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798199992,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798199994,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798199996,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798199998,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200000,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200002,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200003,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798200004,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798200005,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200007,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200008,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798200009,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200011,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798200013,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798200015,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798200017,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798200018,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798200020,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798200022,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200023,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798200024,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798200025,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200027,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798200029,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798200031,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200033,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200035,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200037,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798200039,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798200041,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200042,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200044,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798200046,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200048,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798200050,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798200052,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798200053,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798200055,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798200056,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798200058,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200060,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798200062,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798200064,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200066,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200068,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200070,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798200071,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200073,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200075,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" whenever"}}],"created":1798200077,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200078,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'re"}}],"created":1798200080,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798200081,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200083,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798200084,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798200085,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200087,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200088,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200089,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798200091,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798200092,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200093,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200095,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798200096,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200098,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798200100,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798200101,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798200102,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798200103,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798200105,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798200107,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200108,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798200109,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798200110,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200111,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798200112,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798200113,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200114,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200115,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200117,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798200118,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798200119,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200121,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200122,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798200124,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200125,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798200127,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798200128,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798200130,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798200131,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798200132,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798200133,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200134,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798200135,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798200136,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200137,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200139,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200140,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798200141,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200142,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200143,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" whenever"}}],"created":1798200144,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200146,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'re"}}],"created":1798200147,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798200149,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200151,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798200152,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798200154,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200155,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200157,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200159,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798200160,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798200162,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200163,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200165,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798200167,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200168,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798200170,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798200171,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798200173,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798200174,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798200176,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798200177,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200179,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798200180,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798200181,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200183,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798200184,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798200186,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200188,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200190,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200191,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798200193,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798200195,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200197,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200198,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798200200,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200201,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798200203,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798200204,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798200206,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798200208,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798200210,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798200212,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200213,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798200214,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798200216,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200217,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200218,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200220,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798200222,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200224,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200226,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" whenever"}}],"created":1798200227,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200228,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'re"}}],"created":1798200229,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798200230,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200231,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798200232,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798200234,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200235,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200236,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200237,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798200239,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798200240,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200241,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200242,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798200244,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200245,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798200247,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798200249,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798200250,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798200251,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798200253,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798200254,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200255,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798200257,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798200258,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200259,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798200261,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798200262,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200264,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200265,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200267,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798200268,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798200270,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200271,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200273,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798200274,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200276,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798200278,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798200280,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798200281,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798200282,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798200283,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798200285,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200286,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798200287,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798200288,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200290,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200291,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200292,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798200294,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200295,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200296,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" whenever"}}],"created":1798200297,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200299,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'re"}}],"created":1798200301,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798200302,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200304,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798200305,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798200307,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200308,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200310,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200311,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798200312,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798200313,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200315,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200316,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798200317,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200319,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798200320,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798200321,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798200323,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798200325,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798200326,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798200328,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200329,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798200331,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798200332,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200333,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" How"}}],"created":1798200335,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" may"}}],"created":1798200336,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200339,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" assist"}}],"created":1798200340,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200341,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" today"}}],"created":1798200343,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798200344,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200345,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200347,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" here"}}],"created":1798200348,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200349,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" help"}}],"created":1798200350,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798200352,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" any"}}],"created":1798200352,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" questions"}}],"created":1798200353,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" or"}}],"created":1798200354,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" tasks"}}],"created":1798200355,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798200356,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" might"}}],"created":1798200359,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798200360,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798200361,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" I"}}],"created":1798200363,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"'m"}}],"created":1798200364,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" ready"}}],"created":1798200365,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798200366,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798200366,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798200366,"id":"chatcmpl-FQSQBCeDgJ0LNl69bforYrx7amm6rM6j","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":512,"prompt_tokens":167,"total_tokens":679,"prompt_tokens_details":{"cached_tokens":58}},"timings":{"cache_n":58,"prompt_n":109,"prompt_ms":9822.902,"prompt_per_token_ms":90.11836697247706,"prompt_per_second":11.096517098511214,"predicted_n":512,"predicted_ms":1169371.887,"predicted_per_token_ms":2283.929466796875,"predicted_per_second":0.4378418924654719}}

        data: [DONE]

version: 1
