title: Each call goes to the MCP server that has its tool
servers:
  jobs:
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
  runbook:
    tools:
      search_docs: {from: ../_tools.yaml}
turns:
  - user: Why did job 382 fail?
    rounds:
      - - {call: get_logs, arguments: {job: 382}, returns: exit code 137}
        - {call: search_docs, arguments: {query: "exit code \"137\" – größe"}, returns: a kill for lack of memory}
    model:
      - say: It ran out of memory.
  - user: What did you find?
    model:
      - say: I have told you all of it.
