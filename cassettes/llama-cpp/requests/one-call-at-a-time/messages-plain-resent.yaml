interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8080/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Get the weather in Oslo and in Lima, both at once."}]}],"tools":[{"name":"get_weather","description":"Get the weather in a city.","input_schema":{"type":"object","properties":{"city":{"type":"string"}},"required":["city"]}}],"tool_choice":{"type":"auto","disable_parallel_tool_use":true},"max_tokens":512,"stream":false,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: llama-cpp
        version: b1-3c585b3
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: requests/one-call-at-a-time[messages-plain-resent]
        scenario: 4630d132b90cb33d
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
        {"id":"chatcmpl-wiD4yEXx1iDsXtgNvgg2Fvm7g67Ntxgx","type":"message","role":"assistant","content":[{"type":"tool_use","id":"kYPtIYfeMvKGaZ3tDFivjyEaTP6SBorF","name":"get_weather","input":{"city":"Oslo"}},{"type":"tool_use","id":"INAvWFH5Pzzi9vHuuKGLX7ZBgDaql9pC","name":"get_weather","input":{"city":"Lima"}}],"model":"granite-4.0-350m","stop_reason":"tool_use","stop_sequence":null,"usage":{"cache_read_input_tokens":176,"input_tokens":18,"output_tokens":42}}
version: 1
