title: A patch that the model makes, and its outcome, stay in the history
tags: [kinds]
mock: required
tools:
  patch: {responses: {type: apply_patch}}
turns:
  - user: Change the greeting.
    raw: {responses: {tool_choice: {type: apply_patch}}}
    model:
      - &call
        responses:
          type: apply_patch_call
          id: apc_1
          call_id: call_1
          status: completed
          operation: {type: update_file, path: src/greeting.py, diff: "@@\n-print('hi there')\n+print('hello there')\n"}
  - items:
      - &output
        responses:
          {type: apply_patch_call_output, call_id: call_1, status: failed, output: The file has no such line.}
    model:
      - say: The patch did not apply.
  - user: Is there more to do?
    model:
      - say: No, that is all.
  - after: null # the same items as a history that the client brings along
    items:
      - user: Change the greeting.
      - *call
      - *output
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
