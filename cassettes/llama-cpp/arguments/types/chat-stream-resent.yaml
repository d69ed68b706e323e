interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: arguments/types[chat-stream-resent]
        scenario: ac1d58cd8078710c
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
      chunks: 262 358 285 288 286 285 284 286 287 5x286 289 286 287 4x286 2x284 286 288 286 285 284 285 284 286 287 286 289
        284 286 288 286 288 284 286 288 286 2x287 286 285 2x284 286 2x287 286 287 2x286 285 286 287 2x286 2x284 2x286 2x284
        287 2x286 806 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798197676,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"GzbsyKcpP9I3CsZD5GO0Pxkk6Ziibpiy","type":"function","function":{"name":"record","arguments":"{"}}]}}],"created":1798197787,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798197795,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"count"}}]}}],"created":1798197797,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798197800,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 3"}}]}}],"created":1798197805,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798197810,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798197817,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"code"}}]}}],"created":1798197830,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798197849,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798197856,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"007"}}]}}],"created":1798197863,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798197875,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798197884,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"serial"}}]}}],"created":1798197886,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798197890,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 123"}}]}}],"created":1798197896,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"456"}}]}}],"created":1798197904,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"789"}}]}}],"created":1798197907,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"012"}}]}}],"created":1798197911,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"345"}}]}}],"created":1798197913,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"6"}}]}}],"created":1798197915,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798197917,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798197924,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ratio"}}]}}],"created":1798197932,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798197936,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 0"}}]}}],"created":1798197942,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798197954,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"25"}}]}}],"created":1798197963,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798197970,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798197979,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"done"}}]}}],"created":1798197983,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798197990,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" false"}}]}}],"created":1798197992,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798197996,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198003,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"owner"}}]}}],"created":1798198010,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198018,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" null"}}]}}],"created":1798198028,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798198034,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198041,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"extra"}}]}}],"created":1798198045,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198050,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798198060,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"tags"}}]}}],"created":1798198074,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198085,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ["}}]}}],"created":1798198094,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798198111,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798198132,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198136,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"true"}}]}}],"created":1798198144,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"],"}}]}}],"created":1798198149,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198154,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"none"}}]}}],"created":1798198160,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198164,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {}"}}]}}],"created":1798198168,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"},"}}]}}],"created":1798198174,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198182,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798198194,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198204,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198208,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Z"}}]}}],"created":1798198214,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1798198219,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\u"}}]}}],"created":1798198223,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"201"}}]}}],"created":1798198229,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]}}],"created":1798198238,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798198243,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 東"}}]}}],"created":1798198256,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"京"}}]}}],"created":1798198264,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798198271,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798198280,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198280,"id":"chatcmpl-GCgXR318RC7VFROCodjiOfORVh2rHM7b","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":85,"prompt_tokens":298,"total_tokens":383,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":298,"prompt_ms":30136.453,"prompt_per_token_ms":101.12903691275169,"prompt_per_second":9.88835680164484,"predicted_n":85,"predicted_ms":603778.24,"predicted_per_token_ms":7103.273411764706,"predicted_per_second":0.14078016458493106}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 12345678901234567890123, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 262 358 285 288 286 285 284 286 287 5x286 289 286 287 4x286 2x284 286 288 286 285 284 285 284 286 287 286 289
        284 286 288 286 288 284 286 288 286 2x287 286 285 2x284 286 2x287 286 287 2x286 285 286 287 2x286 2x284 2x286 284
        2x286 2x284 287 2x286 808 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198291,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"I2uEY61WaSH93qFqkI9iJ4tgHvKRZqnE","type":"function","function":{"name":"record","arguments":"{"}}]}}],"created":1798198338,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198364,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"count"}}]}}],"created":1798198368,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198371,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 3"}}]}}],"created":1798198381,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798198389,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198392,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"code"}}]}}],"created":1798198395,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198399,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198402,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"007"}}]}}],"created":1798198406,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798198413,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198430,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"serial"}}]}}],"created":1798198436,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198450,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 123"}}]}}],"created":1798198464,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"456"}}]}}],"created":1798198473,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"789"}}]}}],"created":1798198478,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"012"}}]}}],"created":1798198486,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"345"}}]}}],"created":1798198493,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"6"}}]}}],"created":1798198497,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798198509,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198515,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ratio"}}]}}],"created":1798198521,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198525,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 0"}}]}}],"created":1798198546,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798198552,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"25"}}]}}],"created":1798198559,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798198564,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198571,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"done"}}]}}],"created":1798198575,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198590,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" false"}}]}}],"created":1798198595,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798198606,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198612,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"owner"}}]}}],"created":1798198620,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198627,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" null"}}]}}],"created":1798198635,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798198641,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198645,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"extra"}}]}}],"created":1798198648,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198652,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798198660,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"tags"}}]}}],"created":1798198666,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198675,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ["}}]}}],"created":1798198678,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798198683,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798198686,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198689,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"true"}}]}}],"created":1798198693,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"],"}}]}}],"created":1798198700,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198708,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"none"}}]}}],"created":1798198713,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198723,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {}"}}]}}],"created":1798198728,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"},"}}]}}],"created":1798198733,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198743,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798198749,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198754,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798198766,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Z"}}]}}],"created":1798198773,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1798198782,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\u"}}]}}],"created":1798198787,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"201"}}]}}],"created":1798198795,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]}}],"created":1798198806,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\u"}}]}}],"created":1798198815,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"201"}}]}}],"created":1798198820,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]}}],"created":1798198830,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798198838,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 東"}}]}}],"created":1798198857,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"京"}}]}}],"created":1798198872,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798198890,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798198904,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798198904,"id":"chatcmpl-RsNobJ4N7pq07ZHVS2SzqYBDwrT3J9N2","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":88,"prompt_tokens":378,"total_tokens":466,"prompt_tokens_details":{"cached_tokens":292}},"timings":{"cache_n":292,"prompt_n":86,"prompt_ms":8334.78,"prompt_per_token_ms":96.91604651162791,"prompt_per_second":10.318208758959443,"predicted_n":88,"predicted_ms":613150.285,"predicted_per_token_ms":6967.616875000001,"predicted_per_second":0.1435210945062188}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 12345678901234567890123, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 12345678901234567890123, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer","enum":[3]},"code":{"type":"string","enum":["007"]},"serial":{"type":"integer","enum":[12345678901234567890123]},"ratio":{"type":"number"},"done":{"type":"boolean","enum":[false]},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string","enum":["Zoë 東京"]}}}}}],"tool_choice":{"type":"function","function":{"name":"record"}},"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 262 358 285 288 286 285 284 286 287 5x286 289 286 285 284 5x286 3x284 285 284 286 288 286 285 284 285 284 286
        287 286 289 284 286 288 286 288 284 286 288 286 2x287 286 285 2x284 286 2x287 286 287 286 2x285 284 286 287 2x286
        2x284 285 287 2x286 810 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798198922,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"T3qRIfekEqZjsBWa14YGXqIsS1B96TVa","type":"function","function":{"name":"record","arguments":"{"}}]}}],"created":1798198951,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798198981,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"count"}}]}}],"created":1798198984,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798198987,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 3"}}]}}],"created":1798199001,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798199007,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199014,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"code"}}]}}],"created":1798199025,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199034,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199038,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"007"}}]}}],"created":1798199047,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798199055,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199058,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"serial"}}]}}],"created":1798199063,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199071,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 1"}}]}}],"created":1798199087,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798199095,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"234"}}]}}],"created":1798199104,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"567"}}]}}],"created":1798199110,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"890"}}]}}],"created":1798199119,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"123"}}]}}],"created":1798199127,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"456"}}]}}],"created":1798199132,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"8"}}]}}],"created":1798199136,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798199146,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"+"}}]}}],"created":1798199154,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"22"}}]}}],"created":1798199162,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798199166,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199172,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ratio"}}]}}],"created":1798199182,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199187,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 0"}}]}}],"created":1798199203,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798199209,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"25"}}]}}],"created":1798199216,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798199226,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199231,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"done"}}]}}],"created":1798199236,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199241,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" false"}}]}}],"created":1798199250,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798199263,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199270,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"owner"}}]}}],"created":1798199279,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199287,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" null"}}]}}],"created":1798199290,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798199294,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199303,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"extra"}}]}}],"created":1798199310,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199319,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798199327,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"tags"}}]}}],"created":1798199332,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199337,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ["}}]}}],"created":1798199346,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798199353,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798199359,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199365,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"true"}}]}}],"created":1798199371,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"],"}}]}}],"created":1798199376,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199383,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"none"}}]}}],"created":1798199388,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199396,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798199402,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}}"}}]}}],"created":1798199412,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798199424,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199430,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798199436,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798199444,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798199452,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Z"}}]}}],"created":1798199457,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1798199462,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ë"}}]}}],"created":1798199466,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 東"}}]}}],"created":1798199477,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"京"}}]}}],"created":1798199482,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798199494,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798199502,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798199502,"id":"chatcmpl-Rk9ZWIiQasM02aaEfizb2bdPUJmAmIij","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":88,"prompt_tokens":421,"total_tokens":509,"prompt_tokens_details":{"cached_tokens":57}},"timings":{"cache_n":57,"prompt_n":364,"prompt_ms":10069.073,"prompt_per_token_ms":27.662288461538463,"prompt_per_second":36.15029903944484,"predicted_n":88,"predicted_ms":580461.353,"predicted_per_token_ms":6596.151738636364,"predicted_per_second":0.15160354698067213}}

        data: [DONE]

version: 1
