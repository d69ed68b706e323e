title: A file in a result reaches the model or is refused, beside a text and alone
description: OpenAI takes only text in a tool message. Gateways to other vendors take files there too.
tags: [kinds]
mock: required
history: [resent]
tools:
  get_logs: {from: ../../_tools.yaml}
turns:
  - id: ask
    user: Get the log of job 382.
    model:
      - {call: get_logs, as: logs, arguments: {job: 382}}
  - items:
      - chat:
          role: tool
          tool_call_id: logs
          content:
            - {type: text, text: The log is attached.}
            - &file {type: file, file: {filename: log.pdf, file_data: "data:application/pdf;base64,JVBERi0xLjEKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZy9QYWdlcyAyIDAgUj4+ZW5kb2JqIDIgMCBvYmo8PC9UeXBlL1BhZ2VzL0tpZHNbMyAwIFJdL0NvdW50IDE+PmVuZG9iaiAzIDAgb2JqPDwvVHlwZS9QYWdlL1BhcmVudCAyIDAgUi9NZWRpYUJveFswIDAgOSA5XT4+ZW5kb2JqCnRyYWlsZXI8PC9Sb290IDEgMCBSPj4KJSVFT0Y="}}
    model:
      - say: It is empty.
    expect: {rejected: optional}
  - after: ask
    items:
      - chat: {role: tool, tool_call_id: logs, content: [*file]}
    model:
      - say: There is nothing in it.
    expect: {rejected: optional}
