title: A call that a program of the model makes stays tied to that program
tags: [kinds]
mock: required
tools:
  programs: {responses: {type: programmatic_tool_calling}}
  get_status:
    responses:
      type: function
      name: get_status
      description: Get the current state of a job.
      parameters: {type: object, properties: {job: {type: integer}}, required: [job]}
      strict: false
      allowed_callers: [programmatic]
turns:
  - user: Count the failed jobs.
    raw: {responses: {tool_choice: {type: programmatic_tool_calling}}}
    model:
      - &program
        responses: {type: program, id: prog_1, call_id: call_1, code: "text(await tools.get_status({job: 382}))", fingerprint: f1c2}
      - &call
        responses:
          type: function_call
          id: fc_1
          call_id: call_2
          name: get_status
          arguments: '{"job":382}'
          status: completed
          caller: {type: program, caller_id: call_1}
  - items:
      - &result
        responses: {type: function_call_output, call_id: call_2, output: the job has failed, caller: {type: program, caller_id: call_1}}
    model:
      - &outcome
        responses: {type: program_output, id: progo_1, call_id: call_1, result: one job of one has failed, status: completed}
      - say: One job has failed.
  - user: Is there more to do?
    model:
      - say: No, that is all.
  - after: null # the same items as a history that the client brings along
    items:
      - user: Count the failed jobs again.
      - *program
      - *call
      - *result
      - *outcome
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
