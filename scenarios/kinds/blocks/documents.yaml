title: Documents reach the model from a message and from a result, and their citations come back
tags: [kinds]
mock: required
tools:
  get_logs: {from: ../../_tools.yaml}
turns:
  - items:
      - messages:
          role: user
          content:
            - {type: document, source: {type: base64, media_type: application/pdf, data: JVBERi0xLjEKMSAwIG9iajw8L1R5cGUvQ2F0YWxvZy9QYWdlcyAyIDAgUj4+ZW5kb2JqIDIgMCBvYmo8PC9UeXBlL1BhZ2VzL0tpZHNbMyAwIFJdL0NvdW50IDE+PmVuZG9iaiAzIDAgb2JqPDwvVHlwZS9QYWdlL1BhcmVudCAyIDAgUi9NZWRpYUJveFswIDAgOSA5XT4+ZW5kb2JqCnRyYWlsZXI8PC9Sb290IDEgMCBSPj4KJSVFT0Y=}}
            - type: document
              title: Exit codes
              context: From the runbook of the batch team.
              citations: {enabled: true}
              source: {type: text, media_type: text/plain, data: 137 is a kill for lack of memory.}
            - {type: text, text: Compare these with the log of job 382.}
    model:
      - call: get_logs
        as: logs
        arguments: {job: 382}
  - items:
      - messages:
          role: user
          content:
            - type: tool_result
              tool_use_id: logs
              content:
                - {type: text, text: The log is attached.}
                - {type: document, source: {type: text, media_type: text/plain, data: The job ended with exit code 137.}}
    model:
      - messages:
          type: text
          text: The job ran out of memory.
          citations:
            - type: char_location
              cited_text: 137 is a kill for lack of memory.
              document_index: 1
              document_title: Exit codes
              start_char_index: 0
              end_char_index: 33
  - user: Is there more to do?
    model:
      - say: No, that is all.
