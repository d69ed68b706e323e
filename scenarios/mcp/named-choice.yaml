title: A demanded tool of an MCP server is demanded in the first pass, with a credential in a header
protocols: [responses]
servers:
  jobs:
    key_in_header: true
    tools:
      get_status: {from: ../_tools.yaml}
      get_logs: {from: ../_tools.yaml}
      restart_job: {from: ../_tools.yaml}
turns:
  - user: How is job 382?
    raw: {responses: {tool_choice: {type: mcp, server_label: jobs, name: get_status}}}
    rounds:
      - - {call: get_status, arguments: {job: 382}, returns: job 382 has failed}
    model:
      - say: It has failed.
  - user: What did you find?
    model:
      - say: It has failed, as I said.
