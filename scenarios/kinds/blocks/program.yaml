title: A call that a program of the model makes stays tied to that program and its container
tags: [kinds]
mock: required
tools:
  code: {messages: {type: code_execution_20260120, name: code_execution}}
  get_status:
    messages:
      name: get_status
      description: Get the current state of a job.
      input_schema: {type: object, properties: {job: {type: integer}}, required: [job]}
      allowed_callers: [code_execution_20260120]
turns:
  - user: Count the failed jobs.
    model:
      - messages: &program
          {type: server_tool_use, id: srvtoolu_1, name: code_execution, input: {code: print(await get_status(382))}}
      - messages: &call
          {type: tool_use, id: toolu_1, name: get_status, input: {job: 382}, caller: {type: code_execution_20260120, tool_id: srvtoolu_1}}
    raw_reply: {messages: {container: {id: container_1, expires_at: "2030-01-01T00:00:00Z", skills: null}}}
  - raw: {messages: {container: container_1}}
    items:
      - &result
        messages: {role: user, content: [{type: tool_result, tool_use_id: toolu_1, content: the job has failed}]}
    model:
      - messages: &outcome
          type: code_execution_tool_result
          tool_use_id: srvtoolu_1
          content: {type: code_execution_result, stdout: one job of one has failed, stderr: "", return_code: 0, content: []}
      - say: One job has failed.
  - user: Is there more to do?
    model:
      - say: No, that is all.
  - after: null # the same items as a history that the client brings along
    items:
      - user: Count the failed jobs again.
      - messages: {role: assistant, content: [*program, *call]}
      - *result
      - messages: {role: assistant, content: [*outcome, {type: text, text: Still one.}]}
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
