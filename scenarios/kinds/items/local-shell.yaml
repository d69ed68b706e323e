title: A command for the older shell tool, and what it prints, stay in the history
tags: [kinds]
mock: required
tools:
  shell: {responses: {type: local_shell}}
turns:
  - user: How many logs are there?
    model:
      - &call
        responses:
          type: local_shell_call
          id: lsh_1
          call_id: call_1
          status: completed
          action: {type: exec, command: [sh, -c, echo counting the logs], env: {LANG: C}, working_directory: /srv/jobs, timeout_ms: 5000}
  - items:
      - &output
        responses:
          {type: local_shell_call_output, id: call_1, call_id: call_1, output: '{"output": "there are three logs"}'}
    model:
      - say: There are three.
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
