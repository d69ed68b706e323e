interactions:
- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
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
        case: arguments/types[chat-stream-resent]
        scenario: 12fc0982e99bdca6
        script:
          text: "title: Every type of value survives in a call's arguments, on the way out and back\ntags: [core]\ntransports:\
            \ [http, websocket]\ntools:\n  record:\n    description: Record values exactly as given.\n    parameters:\n  \
            \    type: object\n      properties:\n        count: {type: integer}\n        code: {type: string}\n        serial:\
            \ {type: integer}\n        ratio: {type: number}\n        done: {type: boolean}\n        owner: {type: [string,\
            \ \"null\"]}\n        extra: {type: object}\n        name: {type: string}\nturns:\n  - user: >-\n      Record\
            \ these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null,\n      extra\
            \ {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n    model:\n      - call: record\n        arguments:\n\
            \          count: 3\n          code: \"007\"\n          serial: 9007199254740991\n          ratio: 0.25\n    \
            \      done: false\n          owner: null\n          extra: {tags: [1, \"true\"], none: {}}\n          name: Zoë\
            \ 東京\n    expect: {exact: true}\n  - results: {record: the values are recorded}\n    model:\n      - say: Done.\n"
      side: client
      notes:
        turn: 1
      chunks: 262 358 285 288 286 285 284 286 287 5x286 289 286 287 4x286 2x284 286 288 286 285 284 285 284 286 287 286 289
        284 286 288 286 288 284 286 288 286 2x287 286 285 2x284 286 2x287 286 287 2x286 285 286 287 2x286 2x284 2x286 2x284
        287 2x286 807 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798718433,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Zs1zkpsevw5OGQfBiWxKau887ERAPklN","type":"function","function":{"name":"record","arguments":"{"}}]}}],"created":1798718434,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798718435,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"count"}}]}}],"created":1798718435,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718435,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 3"}}]}}],"created":1798718435,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718435,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718436,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"code"}}]}}],"created":1798718436,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718436,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718436,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"007"}}]}}],"created":1798718436,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798718436,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718436,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"serial"}}]}}],"created":1798718437,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718437,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 900"}}]}}],"created":1798718437,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"719"}}]}}],"created":1798718437,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"925"}}]}}],"created":1798718437,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"474"}}]}}],"created":1798718437,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"099"}}]}}],"created":1798718437,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798718437,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718438,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718438,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ratio"}}]}}],"created":1798718438,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718438,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 0"}}]}}],"created":1798718438,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798718438,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"25"}}]}}],"created":1798718439,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718439,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718439,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"done"}}]}}],"created":1798718439,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718439,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" false"}}]}}],"created":1798718439,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718439,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718440,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"owner"}}]}}],"created":1798718440,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718440,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" null"}}]}}],"created":1798718440,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718440,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718440,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"extra"}}]}}],"created":1798718440,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718440,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798718441,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"tags"}}]}}],"created":1798718441,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718441,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ["}}]}}],"created":1798718441,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798718441,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718441,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718441,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"true"}}]}}],"created":1798718441,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"],"}}]}}],"created":1798718441,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718441,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"none"}}]}}],"created":1798718442,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718442,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {}"}}]}}],"created":1798718442,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"},"}}]}}],"created":1798718442,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718442,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798718442,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718442,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718442,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Z"}}]}}],"created":1798718442,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1798718443,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\u"}}]}}],"created":1798718443,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"201"}}]}}],"created":1798718443,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]}}],"created":1798718443,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798718443,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 東"}}]}}],"created":1798718443,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"京"}}]}}],"created":1798718443,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798718443,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798718443,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798718443,"id":"chatcmpl-DZddDcbewkLMN270kuFozG7Ju6ke3DjP","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":85,"prompt_tokens":296,"total_tokens":381,"prompt_tokens_details":{"cached_tokens":57}},"timings":{"cache_n":57,"prompt_n":239,"prompt_ms":11289.682,"prompt_per_token_ms":47.23716317991632,"prompt_per_second":21.169772540980336,"predicted_n":85,"predicted_ms":10317.002,"predicted_per_token_ms":121.37649411764707,"predicted_per_second":8.23882751985509}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 262 358 285 288 286 285 284 286 287 5x286 289 286 287 4x286 2x284 286 288 286 285 284 285 284 286 287 286 289
        284 286 288 286 288 284 286 288 286 2x287 286 285 2x284 286 2x287 286 287 2x286 285 286 287 2x286 2x284 2x286 2x284
        289 286 807 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798718449,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"9z31lNqlvpuGTmPzOXEj8jQRQGVkBpFP","type":"function","function":{"name":"record","arguments":"{"}}]}}],"created":1798718450,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798718450,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"count"}}]}}],"created":1798718450,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718451,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 3"}}]}}],"created":1798718451,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718451,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718451,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"code"}}]}}],"created":1798718451,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718451,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718451,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"007"}}]}}],"created":1798718451,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798718452,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718452,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"serial"}}]}}],"created":1798718452,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718452,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 900"}}]}}],"created":1798718452,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"719"}}]}}],"created":1798718452,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"925"}}]}}],"created":1798718452,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"474"}}]}}],"created":1798718452,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"099"}}]}}],"created":1798718453,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798718453,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718453,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718453,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ratio"}}]}}],"created":1798718453,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718453,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 0"}}]}}],"created":1798718453,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798718453,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"25"}}]}}],"created":1798718453,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718454,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718454,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"done"}}]}}],"created":1798718454,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718454,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" false"}}]}}],"created":1798718454,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718454,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718454,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"owner"}}]}}],"created":1798718454,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718454,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" null"}}]}}],"created":1798718455,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718455,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718455,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"extra"}}]}}],"created":1798718455,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718455,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798718455,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"tags"}}]}}],"created":1798718455,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718455,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ["}}]}}],"created":1798718455,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798718456,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718456,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718456,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"true"}}]}}],"created":1798718456,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"],"}}]}}],"created":1798718456,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718456,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"none"}}]}}],"created":1798718456,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718456,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {}"}}]}}],"created":1798718456,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"},"}}]}}],"created":1798718457,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718457,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798718457,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718457,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718457,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Z"}}]}}],"created":1798718457,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1798718457,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\\u"}}]}}],"created":1798718457,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"201"}}]}}],"created":1798718458,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"9"}}]}}],"created":1798718458,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"e"}}]}}],"created":1798718458,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" Tokyo"}}]}}],"created":1798718458,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798718458,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798718458,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798718458,"id":"chatcmpl-7Ir7RF3XjfZtfKU2SsmI4Ifjlm1wT3ch","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":83,"prompt_tokens":374,"total_tokens":457,"prompt_tokens_details":{"cached_tokens":290}},"timings":{"cache_n":290,"prompt_n":84,"prompt_ms":5525.285,"prompt_per_token_ms":65.77720238095237,"prompt_per_second":15.202835690828618,"predicted_n":83,"predicted_ms":9129.586,"predicted_per_token_ms":109.99501204819276,"predicted_per_second":9.091321337024484}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer","enum":[3]},"code":{"type":"string","enum":["007"]},"serial":{"type":"integer","enum":[9007199254740991]},"ratio":{"type":"number"},"done":{"type":"boolean","enum":[false]},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string","enum":["Zoë 東京"]}}}}}],"tool_choice":{"type":"function","function":{"name":"record"}},"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
      chunks: 262 358 285 288 286 285 284 286 287 5x286 289 286 287 4x286 2x284 286 288 286 285 284 285 284 286 287 286 289
        284 286 288 286 288 284 286 288 286 2x287 286 285 2x284 286 2x287 286 287 286 2x285 284 286 287 2x286 2x284 285 287
        2x286 807 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798718475,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"id":"Ia2rXbibOwQ3Aoa7kfgiTlTP7VcVmYUr","type":"function","function":{"name":"record","arguments":"{"}}]}}],"created":1798718475,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\""}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"count"}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 3"}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"code"}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"007"}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\","}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"serial"}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718476,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 900"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"719"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"925"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"474"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"099"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ratio"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 0"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"."}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"25"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"done"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" false"}}]}}],"created":1798718477,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718478,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718478,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"owner"}}]}}],"created":1798718478,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718478,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" null"}}]}}],"created":1798718478,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718478,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718478,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"extra"}}]}}],"created":1798718478,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718478,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {\""}}]}}],"created":1798718478,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"tags"}}]}}],"created":1798718478,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718478,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" ["}}]}}],"created":1798718479,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"1"}}]}}],"created":1798718479,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718479,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718479,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"true"}}]}}],"created":1798718479,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"],"}}]}}],"created":1798718479,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718479,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"none"}}]}}],"created":1798718479,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718479,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" {"}}]}}],"created":1798718479,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"}}"}}]}}],"created":1798718479,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":","}}]}}],"created":1798718480,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718480,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"name"}}]}}],"created":1798718480,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\":"}}]}}],"created":1798718480,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" \""}}]}}],"created":1798718480,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"Z"}}]}}],"created":1798718480,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"o"}}]}}],"created":1798718480,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"ë"}}]}}],"created":1798718480,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":" 東"}}]}}],"created":1798718481,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"京"}}]}}],"created":1798718481,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"tool_calls":[{"index":0,"function":{"arguments":"\"}"}}]}}],"created":1798718481,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"tool_calls","index":0,"delta":{}}],"created":1798718481,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798718481,"id":"chatcmpl-4flgtqtSqpPQidIbgehFZXt3YI2dcR91","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":83,"prompt_tokens":416,"total_tokens":499,"prompt_tokens_details":{"cached_tokens":89}},"timings":{"cache_n":89,"prompt_n":327,"prompt_ms":16783.471,"prompt_per_token_ms":51.32559938837921,"prompt_per_second":19.483454882485272,"predicted_n":83,"predicted_ms":6002.959,"predicted_per_token_ms":72.32480722891566,"predicted_per_second":13.826514557237523}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:18701/v1/chat/completions
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."},{"role":"assistant","content":null,"tool_calls":[{"id":"Ia2rXbibOwQ3Aoa7kfgiTlTP7VcVmYUr","type":"function","function":{"name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}"}}]},{"role":"tool","tool_call_id":"Ia2rXbibOwQ3Aoa7kfgiTlTP7VcVmYUr","content":"the values are recorded"}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: 506 248 2x246 250 254 242 791 14
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [text/event-stream]
      server: [llama.cpp]
    body:
      string: |+
        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798718482,"id":"chatcmpl-gchT94yKkYUph44aGuTX9wSdyVUqvvVL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"The"}}],"created":1798718482,"id":"chatcmpl-gchT94yKkYUph44aGuTX9wSdyVUqvvVL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" values"}}],"created":1798718482,"id":"chatcmpl-gchT94yKkYUph44aGuTX9wSdyVUqvvVL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798718482,"id":"chatcmpl-gchT94yKkYUph44aGuTX9wSdyVUqvvVL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798718482,"id":"chatcmpl-gchT94yKkYUph44aGuTX9wSdyVUqvvVL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" recorded"}}],"created":1798718482,"id":"chatcmpl-gchT94yKkYUph44aGuTX9wSdyVUqvvVL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" successfully"}}],"created":1798718482,"id":"chatcmpl-gchT94yKkYUph44aGuTX9wSdyVUqvvVL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"."}}],"created":1798718483,"id":"chatcmpl-gchT94yKkYUph44aGuTX9wSdyVUqvvVL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798718483,"id":"chatcmpl-gchT94yKkYUph44aGuTX9wSdyVUqvvVL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk"}

        data: {"choices":[],"created":1798718483,"id":"chatcmpl-gchT94yKkYUph44aGuTX9wSdyVUqvvVL","model":"granite-4.0-350m","system_fingerprint":"b1-3c585b3","object":"chat.completion.chunk","usage":{"completion_tokens":8,"prompt_tokens":474,"total_tokens":482,"prompt_tokens_details":{"cached_tokens":449}},"timings":{"cache_n":449,"prompt_n":25,"prompt_ms":1117.609,"prompt_per_token_ms":44.704359999999994,"prompt_per_second":22.369182782171585,"predicted_n":8,"predicted_ms":420.369,"predicted_per_token_ms":52.546125,"predicted_per_second":19.030899043459435}}

        data: [DONE]

- request:
    method: POST
    uri: http://127.0.0.1:18701/apply-template
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\"."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
        aside: true
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"prompt":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"record\", \"description\": \"Record values exactly as given.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"count\": {\"type\": \"integer\"}, \"code\": {\"type\": \"string\"}, \"serial\": {\"type\": \"integer\"}, \"ratio\": {\"type\": \"number\"}, \"done\": {\"type\": \"boolean\"}, \"owner\": {\"type\": [\"string\", \"null\"]}, \"extra\": {\"type\": \"object\"}, \"name\": {\"type\": \"string\"}}}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}
- request:
    method: POST
    uri: http://127.0.0.1:18701/apply-template
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
        aside: true
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"prompt":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"record\", \"description\": \"Record values exactly as given.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"count\": {\"type\": \"integer\"}, \"code\": {\"type\": \"string\"}, \"serial\": {\"type\": \"integer\"}, \"ratio\": {\"type\": \"number\"}, \"done\": {\"type\": \"boolean\"}, \"owner\": {\"type\": [\"string\", \"null\"]}, \"extra\": {\"type\": \"object\"}, \"name\": {\"type\": \"string\"}}}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}
- request:
    method: POST
    uri: http://127.0.0.1:18701/apply-template
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer","enum":[3]},"code":{"type":"string","enum":["007"]},"serial":{"type":"integer","enum":[9007199254740991]},"ratio":{"type":"number"},"done":{"type":"boolean","enum":[false]},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string","enum":["Zoë 東京"]}}}}}],"tool_choice":{"type":"function","function":{"name":"record"}},"max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 1
        aside: true
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"prompt":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"record\", \"description\": \"Record values exactly as given.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"count\": {\"type\": \"integer\", \"enum\": [3]}, \"code\": {\"type\": \"string\", \"enum\": [\"007\"]}, \"serial\": {\"type\": \"integer\", \"enum\": [9007199254740991]}, \"ratio\": {\"type\": \"number\"}, \"done\": {\"type\": \"boolean\", \"enum\": [false]}, \"owner\": {\"type\": [\"string\", \"null\"]}, \"extra\": {\"type\": \"object\"}, \"name\": {\"type\": \"string\", \"enum\": [\"Zoë 東京\"]}}}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}
- request:
    method: POST
    uri: http://127.0.0.1:18701/apply-template
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":"Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}."},{"role":"assistant","content":null,"tool_calls":[{"id":"Ia2rXbibOwQ3Aoa7kfgiTlTP7VcVmYUr","type":"function","function":{"name":"record","arguments":"{\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}"}}]},{"role":"tool","tool_call_id":"Ia2rXbibOwQ3Aoa7kfgiTlTP7VcVmYUr","content":"the values are recorded"}],"tools":[{"type":"function","function":{"name":"record","description":"Record values exactly as given.","parameters":{"type":"object","properties":{"count":{"type":"integer"},"code":{"type":"string"},"serial":{"type":"integer"},"ratio":{"type":"number"},"done":{"type":"boolean"},"owner":{"type":["string","null"]},"extra":{"type":"object"},"name":{"type":"string"}}}}}],"tool_choice":"none","max_completion_tokens":512,"stream":true,"stream_options":{"include_usage":true},"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
        aside: true
      incident: sent-again
    status:
      code: 200
      message: OK
    headers:
      access-control-allow-origin: ['']
      content-type: [application/json; charset=utf-8]
      server: [llama.cpp]
    body:
      string: |-
        {"prompt":"<|start_of_role|>system<|end_of_role|>You are a helpful assistant with access to the following tools. You may call one or more tools to assist with the user query.\n\nYou are provided with function signatures within <tools></tools> XML tags:\n<tools>\n{\"type\": \"function\", \"function\": {\"name\": \"record\", \"description\": \"Record values exactly as given.\", \"parameters\": {\"type\": \"object\", \"properties\": {\"count\": {\"type\": \"integer\"}, \"code\": {\"type\": \"string\"}, \"serial\": {\"type\": \"integer\"}, \"ratio\": {\"type\": \"number\"}, \"done\": {\"type\": \"boolean\"}, \"owner\": {\"type\": [\"string\", \"null\"]}, \"extra\": {\"type\": \"object\"}, \"name\": {\"type\": \"string\"}}}}}\n</tools>\n\nFor each tool call, return a json object with function name and arguments within <tool_call></tool_call> XML tags:\n<tool_call>\n{\"name\": <function-name>, \"arguments\": <args-json-object>}\n</tool_call>. If a tool does not exist in the provided list of tools, notify the user that you do not have the ability to fulfill the request.<|end_of_text|>\n<|start_of_role|>user<|end_of_role|>Record these values: count 3, code \"007\", serial 9007199254740991, ratio 0.25, done false, owner null, extra {\"tags\": [1, \"true\"], \"none\": {}}, name \"Zoë 東京\".\n\nMake exactly this tool call: record with {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}.<|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|><tool_call>\n{\"name\": \"record\", \"arguments\": {\"count\": 3, \"code\": \"007\", \"serial\": 9007199254740991, \"ratio\": 0.25, \"done\": false, \"owner\": null, \"extra\": {\"tags\": [1, \"true\"], \"none\": {}}, \"name\": \"Zoë 東京\"}}\n</tool_call><|end_of_text|>\n<|start_of_role|>user<|end_of_role|>\n<tool_response>\nthe values are recorded\n</tool_response><|end_of_text|>\n<|start_of_role|>assistant<|end_of_role|>"}
version: 1
