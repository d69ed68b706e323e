title: A file for the container reaches the vendor
tags: [kinds]
mock: required
headers: {anthropic-beta: "code-execution-2025-05-22,files-api-2025-04-14,skills-2025-10-02"}
tools:
  code: {messages: {type: code_execution_20250522, name: code_execution}}
raw: {messages: {container: {skills: [{type: anthropic, skill_id: xlsx, version: latest}]}}}
turns:
  - items:
      - messages: {role: user, content: [{type: text, text: Count the rows.}, {type: container_upload, file_id: file_jobs}]}
    model:
      - say: There are forty.
  - user: Is there more to do?
    model:
      - say: No, that is all.
