title: A file reaches the model from a message and from a result
tags: [kinds]
mock: required
tools:
  get_logs: {from: ../../_tools.yaml}
turns:
  - items:
      - responses:
          role: user
          content:
            - {type: input_text, text: Compare this report with the log of job 382.}
            - {type: input_file, filename: report.pdf, file_data: "data:application/pdf;base64,JVBERi0xLjEKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZy9QYWdlcyAyIDAgUj4+ZW5kb2JqIDIgMCBvYmo8PC9UeXBlL1BhZ2VzL0tpZHNbMyAwIFJdL0NvdW50IDE+PmVuZG9iaiAzIDAgb2JqPDwvVHlwZS9QYWdlL1BhcmVudCAyIDAgUi9NZWRpYUJveFswIDAgOSA5XT4+ZW5kb2JqCnRyYWlsZXI8PC9Sb290IDEgMCBSPj4KJSVFT0Y="}
    model:
      - call: get_logs
        as: logs
        arguments: {job: 382}
  - items:
      - responses:
          type: function_call_output
          call_id: logs
          output:
            - {type: input_text, text: The log is attached.}
            - {type: input_file, filename: job-log.txt, file_data: "data:text/plain;base64,VGhlIGpvYiByYW4gb3V0IG9mIG1lbW9yeS4="}
    model:
      - say: They agree.
  - user: Is there more to do?
    model:
      - say: No, that is all.
