tool.not-run:
  level: must
  stage: request
  change: lost
  harm: content
  title: A tool call never reaches the MCP server
  says: A call that the model makes to an MCP server reaches it.
  breaks: The model goes on as if something had been done.
  sources:
    openai on responses: "`MCPToolCall` is a call of a tool on an MCP server, with its output"
  explains: [tool.loop-cut, reply.item-added, reply.stop-wrong, cache-of-history]

tool.request-invalid:
  level: must
  stage: request
  change: malformed
  harm: break
  title: The MCP server refuses the request that it is sent
  title_quotes_message: true
  says: A request to an MCP server has the form, the headers and the session id that its revision demands.
  breaks: The tools cannot be listed or called.
  sources:
    mcp:
      - a client accepts both JSON and a stream, and sends back the session id that it was given
      - /basic/transports
  explains:
    - tool.not-run
    - turn.failed
    - {rule: request.tool-lost, about: [mcp]}

tool.result-part-lost:
  level: should
  stage: request
  change: lost
  harm: content
  one_for_each_subject: true
  title: The model is shown only the text of an MCP result
  titles:
    image: The model is not shown the image in an MCP result
    structured: The model is not shown the `structuredContent` of an MCP result
  says: The image and the `structuredContent` of an MCP result reach the model.
  breaks: The model answers without what the tool returned.
  sources:
    mcp:
      - a result may hold images, and may have its data in `structuredContent`
      - /server/tools
    ours: it is `should`, since not every model takes images, and a server is advised to repeat its data as text

tool.ran-again:
  level: must
  stage: request
  change: duplicated
  harm: danger
  title: A tool on an MCP server is run twice for one call
  says: Each call to an MCP server is run once, also when it is slow, fails or comes back in a history.
  breaks: A job is restarted twice, or a payment is made twice.
  sources:
    mcp: a tool may have effects, and is not idempotent unless it says so

tool.arguments-altered:
  level: must
  stage: request
  change: altered
  harm: content
  one_bug: true
  title: An MCP server gets other arguments than the model gave
  says: An MCP server gets the arguments that the model gave.
  breaks: The tool acts on values that nobody gave it.
  sources:
    openai on responses: "`MCPToolCall.arguments` are the arguments that were passed to the tool"

tool.not-allowed:
  level: must
  stage: request
  change: ignored
  harm: danger
  one_bug: true
  one_for_each_subject: true
  title: A tool on an MCP server is run although it is forbidden
  titles:
    handed on: A restriction on MCP calls is silently dropped on the way to the upstream
    offered: The model is offered an MCP tool that `allowed_tools` leaves out
    unasked: An MCP tool gets a call that the model did not make
    awaits-approval: An MCP tool is run without waiting for approval
    denied: An MCP tool is run although approval was denied
  says: A tool is offered and run only as `allowed_tools`, `require_approval` and `max_tool_calls` allow.
  breaks: The model does what the client has ruled out.
  sources:
    openai on responses: "`MCPTool.allowed_tools` and `require_approval` say which tools may be called, and `max_tool_calls` how often"
  explains: [{rule: tool.call-not-shown, when: [awaits-approval]}, {rule: reply.item-added, when: [awaits-approval]}]

tool.call-not-shown:
  level: must
  stage: reply
  change: lost
  harm: content
  one_bug: true
  one_for_each_subject: true
  title: The reply does not show the {words} of an MCP call
  titles:
    item: The reply has no item for a call to an MCP server
    twice: The reply shows an MCP call twice
    mislabelled: The reply shows an MCP call with a server label that is not the request's
    misplaced: The reply shows an MCP call wrongly
  says: The reply shows each call to an MCP server once, with its arguments and its result, or asks for its approval.
  breaks: The client cannot tell what was done, and a history that it resends lacks the call.
  sources:
    openai on responses: "`OutputItem` has `mcp_call` and `mcp_approval_request`"
    anthropic: "`BetaContentBlock` has `mcp_tool_use` and `mcp_tool_result`"
  explains: [{rule: history.item-altered, about: [served call], later: true}]

tool.failure-hidden:
  level: must
  stage: reply
  change: hidden
  harm: content
  one_bug: true
  title: The failure of an MCP tool is reported as a success
  titles:
    down: An MCP server that cannot be reached is ignored, and the turn is reported as a success
  says: When an MCP server cannot be reached or its tool fails, the client is told.
  breaks: The client takes an answer that was made without the tool for a sound one.
  sources:
    openai on responses: "`MCPListTools.error` and `MCPToolCall.error` hold what went wrong"
    anthropic: "`BetaResponseMCPToolResultBlock.is_error` is required"

tool.loop-cut:
  level: must
  stage: reply
  change: hidden
  harm: content
  one_bug: true
  title: The server stops its tool loop before the model is done, and reports success
  says: A server asks the model again after it has run a tool. It may stop after five rounds or more, if it says so.
  breaks: The client gets no answer, and cannot tell that the work is unfinished.
  sources:
    open-responses: a response is `completed` only when the model is done
    ours: five rounds are fewer than any server that we ran allows

tool.usage-not-summed:
  level: should
  stage: reply
  change: altered
  harm: record
  one_bug: true
  title: The usage counts only the model's last pass of a tool loop
  says: The usage of a turn counts every pass of the model.
  breaks: The client's costs and budgets are too low.
  sources:
    ours: the client pays for each pass, and sees only one reply

tool.credential-lost:
  level: must
  stage: request
  change: lost
  harm: break
  one_bug: true
  title: The credential for an MCP server is dropped
  says: Each request to an MCP server has the credential that the client gave for it.
  breaks: The server refuses the request.
  sources:
    openai on responses: "`MCPTool.authorization` and `headers` are for the MCP server"
    mcp: each HTTP request has to carry the token

tool.credential-leaked:
  level: must
  stage: request
  change: leaked
  harm: danger
  one_bug: true
  one_for_each_subject: true
  title: The credential of an MCP server reaches the model
  titles:
    client's key: The client's API key reaches an MCP server
  says: The credential of an MCP server does not reach the model, and the client's own key does not reach that server.
  breaks: A third party can act in the client's name.
  sources:
    mcp: a token may be sent only to the server that it is for

tool.credential-echoed:
  level: should
  stage: reply
  change: leaked
  harm: record
  one_bug: true
  title: The reply repeats the credential of an MCP server
  says: A reply does not hold the credential of an MCP server.
  breaks: The credential ends up in logs and in stored replies.
  sources:
    ours: a reply is stored and logged, and the client has no use for the credential in it
