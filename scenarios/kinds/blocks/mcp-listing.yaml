title: The tools that an MCP server listed stay in the history
tags: [kinds]
mock: required
headers: {anthropic-beta: mcp-client-2025-11-20}
turns:
  - items:
      - user: What can you do with jobs?
      - messages:
          role: assistant
          content:
            - type: mcp_tool_listing
              mcp_server_name: jobs
              tools: [{name: get_status, description: Get the current state of a job., input_schema: {type: object}}]
            - {type: text, text: I can get their state.}
      - user: Nothing else?
    model:
      - say: Nothing else.
  - user: Thank you.
    model:
      - say: You are welcome.
