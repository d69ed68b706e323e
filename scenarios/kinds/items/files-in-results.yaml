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
      - responses:
          type: function_call_output
          call_id: logs
          output:
            - {type: input_text, text: The log is attached.}
            - &file {type: input_file, filename: log.pdf, file_data: "data:application/pdf;base64,JVBERi0xLjEKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZy9QYWdlcyAyIDAgUj4+ZW5kb2JqIDIgMCBvYmo8PC9UeXBlL1BhZ2VzL0tpZHNbMyAwIFJdL0NvdW50IDE+PmVuZG9iaiAzIDAgb2JqPDwvVHlwZS9QYWdlL1BhcmVudCAyIDAgUi9NZWRpYUJveFswIDAgOSA5XT4+ZW5kb2JqCnRyYWlsZXI8PC9Sb290IDEgMCBSPj4KJSVFT0Y="}
    model:
      - say: It is empty.
  - after: ask
    items:
      - responses: {type: function_call_output, call_id: logs, output: [*file]}
    model:
      - say: There is nothing in it.
