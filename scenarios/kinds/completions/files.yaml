title: A file reaches the model, and stays in the history
tags: [kinds]
mock: required
turns:
  - items:
      - chat:
          role: user
          content:
            - {type: text, text: Sum up this report.}
            - {type: file, file: {filename: report.pdf, file_data: "data:application/pdf;base64,JVBERi0xLjEKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZy9QYWdlcyAyIDAgUj4+ZW5kb2JqIDIgMCBvYmo8PC9UeXBlL1BhZ2VzL0tpZHNbMyAwIFJdL0NvdW50IDE+PmVuZG9iaiAzIDAgb2JqPDwvVHlwZS9QYWdlL1BhcmVudCAyIDAgUi9NZWRpYUJveFswIDAgOSA5XT4+ZW5kb2JqCnRyYWlsZXI8PC9Sb290IDEgMCBSPj4KJSVFT0Y="}}
    model:
      - say: It is empty.
  - user: Is there more to do?
    model:
      - say: No, that is all.
