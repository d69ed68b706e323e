title: Calls to an MCP server that the client brings along reach the model
tags: [kinds]
mock: required
turns:
  - items:
      - user: Restart job 382.
      - responses:
          type: mcp_list_tools
          id: mcpl_1
          server_label: jobs
          tools: [{name: restart_job, description: Restart a job of the cluster., input_schema: {type: object}}]
      - responses: {type: mcp_approval_request, id: mcpr_1, server_label: jobs, name: restart_job, arguments: '{"job":382}'}
      - responses: {type: mcp_approval_response, approval_request_id: mcpr_1, approve: true}
      - responses:
          type: mcp_call
          id: mcp_1
          server_label: jobs
          name: restart_job
          arguments: '{"job":382}'
          approval_request_id: mcpr_1
          output: job 382 is running again
      - responses: {role: assistant, content: It runs again.}
      - user: What did you do?
    model:
      - say: I restarted it.
  - user: Is there more to do?
    model:
      - say: No, that is all.
