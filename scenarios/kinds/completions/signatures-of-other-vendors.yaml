title: Signatures that Gemini and OpenRouter put on a message and a call go there and back
tags: [kinds]
mock: required
protocols: [chat]
tools:
  get_status: {from: ../../_tools.yaml}
turns:
  - user: How is job 382?
    model:
      - chat:
          content: null
          reasoning_details: [{type: reasoning.encrypted, data: RXVBQ0NrWUlDeGdDS2tB, format: google-gemini-v1, index: 0}]
          tool_calls:
            - id: call_1
              type: function
              function: {name: get_status, arguments: '{"job":382}'}
              extra_content: {google: {thought_signature: Q2lRQlZLaGM3dWc=}}
  - results: {get_status: the job has failed}
    model:
      - say: It has failed.
