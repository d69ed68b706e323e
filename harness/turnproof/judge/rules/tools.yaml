tool.not-run:
  level: must
  says: A call that the model makes to an MCP server reaches it.
  breaks: The model goes on as if something had been done.
  sources:
    openai on responses: "`MCPToolCall` is a call of a tool on an MCP server, with its output"
  explains: [tool.loop-cut, reply.item-added, reply.stop-wrong]

tool.ran-again:
  level: must
  says: Each call to an MCP server is run once, also when it is slow, fails or comes back in a history.
  breaks: A job is restarted twice, or a payment is made twice.
  sources:
    mcp: a tool may have effects, and is not idempotent unless it says so

tool.arguments-altered:
  level: must
  says: An MCP server gets the arguments that the model gave.
  breaks: The tool acts on values that nobody gave it.
  sources:
    openai on responses: "`MCPToolCall.arguments` are the arguments that were passed to the tool"

tool.not-allowed:
  level: must
  says: A tool is offered and run only as `allowed_tools`, `require_approval` and `max_tool_calls` allow.
  breaks: The model does what the client has ruled out.
  sources:
    openai on responses: "`MCPTool.allowed_tools` and `require_approval` say which tools may be called, and `max_tool_calls` how often"
  explains: [{rule: tool.call-not-shown, when: [awaits-approval]}, {rule: reply.item-added, when: [awaits-approval]}]

tool.call-not-shown:
  level: must
  says: The reply shows each call to an MCP server once, with its arguments and its result, or asks for its approval.
  breaks: The client cannot tell what was done, and a history that it resends lacks the call.
  sources:
    openai on responses: "`OutputItem` has `mcp_call` and `mcp_approval_request`"
    anthropic: "`BetaContentBlock` has `mcp_tool_use` and `mcp_tool_result`"
  explains: [{rule: history.item-altered, about: [served call], later: true}]

tool.failure-hidden:
  level: must
  says: When an MCP server cannot be reached or its tool fails, the client is told.
  breaks: The client takes an answer that was made without the tool for a sound one.
  sources:
    openai on responses: "`MCPListTools.error` and `MCPToolCall.error` hold what went wrong"
    anthropic: "`BetaResponseMCPToolResultBlock.is_error` is required"

tool.loop-cut:
  level: must
  says: A server asks the model again after it has run a tool. It may stop after five rounds or more, if it says so.
  breaks: The client gets no answer, and cannot tell that the work is unfinished.
  sources:
    open-responses: a response is `completed` only when the model is done
    ours: five rounds are fewer than any server that we ran allows

tool.usage-not-summed:
  level: should
  says: The usage of a turn counts every pass of the model.
  breaks: The client's costs and budgets are too low.
  sources:
    ours: the client pays for each pass, and sees only one reply

tool.credential-lost:
  level: must
  says: Each request to an MCP server has the credential that the client gave for it.
  breaks: The server refuses the request.
  sources:
    openai on responses: "`MCPTool.authorization` and `headers` are for the MCP server"
    mcp: each HTTP request has to carry the token

tool.credential-leaked:
  level: must
  says: The credential of an MCP server does not reach the model, and the client's own key does not reach that server.
  breaks: A third party can act in the client's name.
  sources:
    mcp: a token may be sent only to the server that it is for

tool.credential-echoed:
  level: should
  says: A reply does not hold the credential of an MCP server.
  breaks: The credential ends up in logs and in stored replies.
  sources:
    ours: a reply is stored and logged, and the client has no use for the credential in it
