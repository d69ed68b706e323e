"""MCP in Responses: the `mcp` tool, and the items that tell of its calls."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.conversation import Item, Unknown
from turnproof.jsonio import Object, as_text, without_none, write
from turnproof.protocols.common import arguments_text
from turnproof.protocols.tool_servers import Declaration, ServedCall, ToolServer, ToolServerForms


def _declare(servers: Sequence[tuple[ToolServer, str, str]]) -> Declaration:
    return Declaration([_tool(*each) for each in servers])


def _tool(server: ToolServer, url: str, credential: str) -> Object:
    key = {"headers": {"X-Tool-Key": credential}} if server.key_in_header else {"authorization": credential}
    fields = {
        "type": "mcp",
        "server_label": server.label,
        "server_url": url,
        "server_description": f"The {server.label} server.",
        "allowed_tools": None if server.allowed is None else list(server.allowed),
        "require_approval": "always" if server.approval else "never",
    }
    return without_none(fields) | key


def _write_listing(server: ToolServer, item_id: str) -> list[Object]:
    tools = [
        {"name": tool.name, "description": tool.description, "input_schema": tool.parameters}
        for tool in server.allowed_tools
    ]
    listing = {"tools": [], "error": "The server could not be reached."} if server.down else {"tools": tools}
    return [{"type": "mcp_list_tools", "id": f"mcpl_{item_id}", "server_label": server.label, **listing}]


def _write_call(call: ServedCall) -> list[Object]:
    fields = {"server_label": call.server, "name": call.name, "arguments": call.arguments}
    if call.output is None:
        return [{"type": "mcp_approval_request", "id": f"mcpr_{call.id}", **fields}]
    error = {"type": "mcp_tool_execution_error", "content": [{"type": "text", "text": call.output}]}
    outcome = {"status": "failed", "error": error} if call.error else {"status": "completed", "output": call.output}
    return [{"type": "mcp_call", "id": f"mcp_{call.id}", **fields, **outcome}]


def _read_calls(items: Sequence[Item]) -> list[ServedCall]:
    known = (item for item in items if isinstance(item, Unknown) and item.type in ("mcp_call", "mcp_approval_request"))
    return [_read_call(dict(item.raw or {})) for item in known]


def _read_call(raw: Object) -> ServedCall:
    told = [as_text(value) or write(value) for value in (raw.get("output"), raw.get("error")) if value]
    return ServedCall(
        server=as_text(raw.get("server_label")),
        name=as_text(raw.get("name")),
        arguments=arguments_text(raw.get("arguments")),
        output=" ".join(told) if raw["type"] == "mcp_call" else None,
        error=bool(raw.get("error")) or raw.get("status") == "failed",
        id=as_text(raw.get("id")),
    )


def _write_approval(request_id: str, approve: bool) -> Object:
    return {"type": "mcp_approval_response", "approval_request_id": request_id, "approve": approve}


FORMS = ToolServerForms(
    features=frozenset({"tool:mcp", "item:mcp_approval_response", "option:max_tool_calls", "option:tool_choice"}),
    declare=_declare,
    write_call=_write_call,
    read_calls=_read_calls,
    write_listing=_write_listing,
    write_approval=_write_approval,
)
