interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You are a pirate who keeps every answer short.","messages":[{"role":"user","content":[{"type":"text","text":"Greet me."}]}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        case: rehydration/instructions[messages-stream-resent]
        scenario: 1c431a57d8e88a3d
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
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-a87d929bb654e5d5","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":27,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"G"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"reetings"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":","},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" mate"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"y"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"!"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":27,"output_tokens":7}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","system":"You are a butler of very few words.","messages":[{"role":"user","content":[{"type":"text","text":"Greet me."}]},{"role":"assistant","content":[{"type":"text","text":"Greetings, matey!"}]},{"role":"user","content":[{"type":"text","text":"Greet me again."}]}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 2
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-8c53d8f443d51b60","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":47,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"How"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" may"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" I"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" assist"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" you"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" today"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"?"},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":47,"output_tokens":8}}

        event: message_stop
        data: {"type":"message_stop"}

- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/messages
    headers:
      anthropic-version: ['2023-06-01']
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","messages":[{"role":"user","content":[{"type":"text","text":"Greet me."}]},{"role":"assistant","content":[{"type":"text","text":"Greetings, matey!"}]},{"role":"user","content":[{"type":"text","text":"Greet me again."}]},{"role":"assistant","content":[{"type":"text","text":"How may I assist you today?"}]},{"role":"user","content":[{"type":"text","text":"Say goodbye in one word."}]}],"max_tokens":512,"stream":true,"temperature":0}
  response:
    turnproof:
      side: client
      notes:
        turn: 3
      chunks: events
    status:
      code: 200
      message: OK
    headers:
      content-type: [text/event-stream; charset=utf-8]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |+
        event: message_start
        data: {"type":"message_start","message":{"id":"chatcmpl-ab1ac44b84b53103","type":"message","role":"assistant","content":[],"model":"granite-4.0-350m","stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":77,"output_tokens":0}}}

        event: content_block_start
        data: {"type":"content_block_start","content_block":{"type":"text","text":""},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"I"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"'m"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" sorry"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":","},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" I"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" can"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"'t"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" assist"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" with"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":" that"},"index":0}

        event: content_block_delta
        data: {"type":"content_block_delta","delta":{"type":"text_delta","text":"."},"index":0}

        event: content_block_stop
        data: {"type":"content_block_stop","index":0}

        event: message_delta
        data: {"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"input_tokens":77,"output_tokens":12}}

        event: message_stop
        data: {"type":"message_stop"}

version: 1
