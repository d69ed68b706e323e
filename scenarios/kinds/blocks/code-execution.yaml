title: Commands and edits that the vendor runs keep their output and their container
tags: [kinds]
mock: required
headers: {anthropic-beta: code-execution-2025-08-25}
tools:
  code: {messages: {type: code_execution_20250825, name: code_execution}}
  get_time: {from: ../../_tools.yaml}
turns:
  - user: Count the failed jobs.
    model:
      - messages: &call1
          {type: server_tool_use, id: srvtoolu_1, name: bash_code_execution, input: {command: grep -c failed jobs.csv}}
      - messages: &result1
          type: bash_code_execution_tool_result
          tool_use_id: srvtoolu_1
          content: {type: bash_code_execution_result, stdout: "2 lines match\n", stderr: "", return_code: 0, content: []}
      - messages: &call2
          {type: server_tool_use, id: srvtoolu_2, name: text_editor_code_execution, input: {command: create, path: count.txt, file_text: two jobs have failed}}
      - messages: &result2
          type: text_editor_code_execution_tool_result
          tool_use_id: srvtoolu_2
          content: {type: text_editor_code_execution_create_result, is_file_update: false}
      - say: Two have failed.
    raw_reply: {messages: {container: {id: container_1, expires_at: "2030-01-01T00:00:00Z", skills: null}}}
  - user: What time is it?
    model:
      - call: get_time
  - results: {get_time: "12:30"}
    model:
      - say: It is half past twelve.
  - after: null # the same items as a history that the client brings along
    items:
      - user: Count the failed jobs.
      - messages: {role: assistant, content: [*call1, *result1, *call2, *result2, {type: text, text: That is done.}]}
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
