title: A PDF in a result reaches the model, beside a text and alone
tags: [kinds]
mock: required
tools:
  get_logs: {from: ../../_tools.yaml}
turns:
  - id: ask
    user: Get the log of job 382.
    model:
      - {call: get_logs, as: logs, arguments: {job: 382}}
  - items:
      - messages:
          role: user
          content:
            - type: tool_result
              tool_use_id: logs
              content:
                - {type: text, text: The log is attached.}
                - &file {type: document, source: {type: base64, media_type: application/pdf, data: JVBERi0xLjEKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZy9QYWdlcyAyIDAgUj4+ZW5kb2JqIDIgMCBvYmo8PC9UeXBlL1BhZ2VzL0tpZHNbMyAwIFJdL0NvdW50IDE+PmVuZG9iaiAzIDAgb2JqPDwvVHlwZS9QYWdlL1BhcmVudCAyIDAgUi9NZWRpYUJveFswIDAgOSA5XT4+ZW5kb2JqCnRyYWlsZXI8PC9Sb290IDEgMCBSPj4KJSVFT0Y=}}
    model:
      - say: It is empty.
  - after: ask
    items:
      - messages: {role: user, content: [{type: tool_result, tool_use_id: logs, content: [*file]}]}
    model:
      - say: There is nothing in it.
