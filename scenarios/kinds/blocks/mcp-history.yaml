title: Calls to an MCP server that the client brings along reach the model
tags: [kinds]
mock: required
headers: {anthropic-beta: mcp-client-2025-11-20}
turns:
  - items:
      - user: Restart job 382.
      - messages:
          role: assistant
          content:
            - {type: mcp_tool_use, id: mcptoolu_1, server_name: jobs, name: restart_job, input: {job: 382}}
            - {type: mcp_tool_result, tool_use_id: mcptoolu_1, is_error: false, content: [{type: text, text: job 382 is running again}]}
            - {type: text, text: It runs again.}
      - user: What did you do?
    model:
      - say: I restarted it.
  - user: Is there more to do?
    model:
      - say: No, that is all.
