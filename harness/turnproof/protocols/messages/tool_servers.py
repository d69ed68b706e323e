"""MCP in Messages: `mcp_servers` with a toolset for each, and the blocks that tell of their calls."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.conversation import Item, Unknown
from turnproof.jsonio import Object, as_object, as_text, parse_or_none
from turnproof.protocols.common import arguments_text
from turnproof.protocols.messages.history import read_text
from turnproof.protocols.tool_servers import Declaration, ServedCall, ToolServer, ToolServerForms


def _declare(servers: Sequence[tuple[ToolServer, str, str]]) -> Declaration:
    listed = [
        {"type": "url", "name": server.label, "url": url, "authorization_token": credential}
        for server, url, credential in servers
    ]
    toolsets = [_toolset(server) for server, _, _ in servers]
    return Declaration(toolsets, {"mcp_servers": listed}, {"anthropic-beta": "mcp-client-2025-11-20"})


def _toolset(server: ToolServer) -> Object:
    toolset: Object = {"type": "mcp_toolset", "mcp_server_name": server.label}
    if server.allowed is not None:
        toolset["default_config"] = {"enabled": False}
        toolset["configs"] = {name: {"enabled": True} for name in server.allowed}
    return toolset


def _write_call(call: ServedCall) -> list[Object]:
    call_id, content = f"mcptoolu_{call.id}", [{"type": "text", "text": call.output or ""}]
    arguments = as_object(parse_or_none(call.arguments))
    return [
        {"type": "mcp_tool_use", "id": call_id, "name": call.name, "server_name": call.server, "input": arguments},
        {"type": "mcp_tool_result", "tool_use_id": call_id, "is_error": call.error, "content": content},
    ]


def _read_calls(items: Sequence[Item]) -> list[ServedCall]:
    blocks = [item.raw or {} for item in items if isinstance(item, Unknown)]
    calls = []
    for place, use in enumerate(blocks):
        if use.get("type") != "mcp_tool_use":
            continue
        server, name, call_id = (as_text(use.get(key)) for key in ("server_name", "name", "id"))
        results = [block for block in blocks[place:] if block.get("tool_use_id") == call_id]
        for result in results or [{}]:  # a call without a result still counts
            output, error = read_text(result.get("content")), result.get("is_error") is True
            calls.append(ServedCall(server, name, arguments_text(use.get("input")), output, error, call_id))
    return calls


FORMS = ToolServerForms(
    features=frozenset({"tool:mcp_toolset", "option:mcp_servers", "header:anthropic-beta"}),
    declare=_declare,
    write_call=_write_call,
    read_calls=_read_calls,
)
