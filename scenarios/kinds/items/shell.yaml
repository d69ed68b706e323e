title: Commands that the model gives, and what they print, stay in the history
tags: [kinds]
mock: required
tools:
  shell: {responses: {type: shell, environment: {type: local}}}
turns:
  - user: How many logs are there?
    raw: {responses: {tool_choice: {type: shell}}}
    model:
      - &call
        responses:
          type: shell_call
          id: sh_1
          call_id: call_1
          status: completed
          environment: {type: local}
          action: {commands: [echo counting the logs, ls logs | wc -l], timeout_ms: 5000, max_output_length: 4096}
  - items:
      - &output
        responses:
          type: shell_call_output
          call_id: call_1
          max_output_length: 4096
          output:
            - {stdout: "counting the logs\n", stderr: "", outcome: {type: exit, exit_code: 0}}
            - {stdout: "", stderr: there is no folder of logs, outcome: {type: exit, exit_code: 2}}
    model:
      - say: There are none.
  - user: Is there more to do?
    model:
      - say: No, that is all.
  - after: null # the same items as a history that the client brings along
    items:
      - user: How many logs are there?
      - *call
      - *output
      - user: Go on from here.
    model:
      - say: I will.
  - user: Thank you.
    model:
      - say: You are welcome.
