"""A scripted MCP server, over streamable HTTP. It answers for the turn that is under way, and keeps what it got."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Sequence

from turnproof import jsonio
from turnproof.jsonio import Json, Object, as_object
from turnproof.mock.open_turns import OpenTurn, OpenTurns
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.sse import write_event
from turnproof.protocols.tool_servers import ToolServer
from turnproof.scenario.model import Run

# A server that knows its tool servers from its own configuration calls them without a case's marker.
PATH = re.compile(r"/mcp(?:/(?P<marker>tp[0-9a-f]{12}x))?/(?P<label>\w+)/?")
_VERSIONS = ("2025-11-25", "2025-06-18", "2025-03-26")
_SLOW_SECONDS = 1.0
_NO_METHOD, _BAD_PARAMETERS = -32601, -32602


async def serve_tools(open_turns: OpenTurns, route: re.Match[str], body: bytes, writer: ReplyWriter) -> None:
    if writer.method != "POST":  # it has no stream of its own to offer, and no session to end
        return await writer.send_json({"error": "This MCP server takes only POST."}, 405)
    message = as_object(jsonio.parse_or_none(body))
    turns = open_turns.with_tool_server(route["marker"], route["label"])
    open_turn, run = _called(turns, route["label"], message)
    servers = open_turn.turn_script.plan.servers if open_turn else ()
    server = next((server for server in servers if server.label == route["label"]), ToolServer(route["label"], ()))
    if open_turn:
        open_turn.enter()
        open_turn.ran += [run] if run else []
    try:
        await _answer(server, run, message, writer)
    finally:
        if open_turn:
            open_turn.leave(writer.exchange())
    return None


def _called(turns: Sequence[OpenTurn], label: str, message: Object) -> tuple[OpenTurn | None, Run | None]:
    """The run that a message asks for: by its arguments, and else the first of that tool which has not run."""
    asked = as_object(message.get("params")) if message.get("method") == "tools/call" else {}
    arguments = jsonio.write(asked.get("arguments") or {})
    named = [
        (open_turn, run)
        for open_turn in turns
        for run in open_turn.turn_script.plan.runs
        if (run.server, run.call.name) == (label, asked.get("name"))
    ]
    named.sort(key=lambda pair: (not jsonio.same_text(pair[1].call.arguments, arguments), pair[1] in pair[0].ran))
    return named[0] if named else (turns[0] if turns else None, None)


async def _answer(server: ToolServer, run: Run | None, message: Object, writer: ReplyWriter) -> None:
    if server.down or (run and run.fault == "reset"):
        writer.reset()
    elif "id" not in message:  # a notification
        await writer.begin(202, {}, 0)
        await writer.end()
    elif run and run.fault == "slow":
        await writer.begin(200, {"content-type": "text/event-stream"})
        await writer.write(b": still working\n\n")
        await asyncio.sleep(_SLOW_SECONDS)
        await writer.end(write_event(jsonio.encode(_reply(server, run, message)), "message"))
    else:
        await writer.send_json(_reply(server, run, message))


def _reply(server: ToolServer, run: Run | None, message: Object) -> Object:
    method, asked = message.get("method"), as_object(message.get("params"))
    outcome: Object = {"error": {"code": _NO_METHOD, "message": "Method not found"}}
    if method == "initialize":
        outcome = {"result": _greeting(server, asked.get("protocolVersion"))}
    elif method == "ping":
        outcome = {"result": {}}
    elif method == "tools/list":
        tools = [{"name": t.name, "description": t.description, "inputSchema": t.parameters} for t in server.tools]
        outcome = {"result": {"tools": tools}}
    elif run:
        outcome = {"result": {"content": [{"type": "text", "text": run.output}], "isError": run.error}}
    elif method == "tools/call":
        outcome = {"error": {"code": _BAD_PARAMETERS, "message": "The model made no call to this tool in this turn."}}
    return {"jsonrpc": "2.0", "id": message["id"], **outcome}


def _greeting(server: ToolServer, version: Json) -> Object:
    return {
        "protocolVersion": version if version in _VERSIONS else _VERSIONS[0],
        "capabilities": {"tools": {}},
        "serverInfo": {"name": server.label, "version": "1"},
    }
