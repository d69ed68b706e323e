interactions:
- request:
    method: POST
    uri: http://127.0.0.1:8000/v1/responses/compact
    headers:
      content-type: [application/json]
    body: |-
      {"model":"granite-4.0-350m","input":[{"type":"message","role":"user","content":"Say OK."}]}
  response:
    turnproof:
      format: 1
      about:
        target: vllm
        version: 0.35.0
        recorded: '2026-12-25'
        turnproof: 0.1.0
        approach:
          model: granite-4.0-350m
          mocked: false
          restartable: false
          body:
            temperature: 0
          system_prompt: false
          max_output_tokens: 512
          force_field: structured_outputs.choice
          syntax:
            before_name: '<tool_call>

              {"name": "'
            before_arguments: '", "arguments": '
            after: '}

              </tool_call>'
            between: '

              '
          prompt_body:
            enable_response_messages: true
          prompt_path: [input_messages, 0, message]
          absent: The target has no route for compacting a history (405).
          socket_wants_model: false
          storage: 'on'
      side: client
      notes:
        turn: 1
    status:
      code: 405
      message: Method Not Allowed
    headers:
      allow: [GET]
      content-type: [application/json]
      server: [uvicorn]
      vary: [Origin]
    body:
      string: |-
        {"detail":"Method Not Allowed"}
version: 1
