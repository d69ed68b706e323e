"""A scripted MCP server, over streamable HTTP. It answers for the turn that is under way, and keeps what it got."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass

from turnproof import jsonio
from turnproof.conversation import Tool
from turnproof.jsonio import Json, Object, as_object
from turnproof.mock.open_turns import OpenTurn, OpenTurns, recorded_in
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.sse import write_event
from turnproof.protocols.tool_servers import ToolServer
from turnproof.scenario.model import ToolRun

# A gateway that knows its tool servers from its own configuration calls them without a case's marker.
PATH = re.compile(r"/mcp(?:/(?P<marker>tp[0-9a-f]{12}x))?/(?P<label>\w+)/?")
_MCP_VERSIONS = ("2025-11-25", "2025-06-18", "2025-03-26")
_SLOW_SECONDS = 1.0
_METHOD_NOT_FOUND = -32601
_INVALID_PARAMS = -32602


@dataclass(frozen=True, slots=True)
class _ScriptedCall:
    open_turn: OpenTurn
    run: ToolRun


async def serve_tools(open_turns: OpenTurns, route: re.Match[str], body: bytes, writer: ReplyWriter) -> None:
    if writer.method != "POST":  # it has no stream of its own to offer, and no session to end
        await writer.send_json({"error": "This MCP server takes only POST."}, 405)
        return
    message, label = as_object(jsonio.parse_or_none(body)), route["label"]
    turns = open_turns.with_tool_server(route["marker"], label)
    if not turns:
        await _answer(ToolServer(label, ()), None, message, writer)
        return

    open_turn, run = turns[0], None
    if called := _scripted_call(turns, label, message):
        open_turn, run = called.open_turn, called.run
        open_turn.tool_runs.append(run)
    server = open_turn.turn_script.tool_server(label)
    assert server
    with recorded_in(open_turn, writer):
        await _answer(server, run, message, writer)


def _scripted_call(turns: Sequence[OpenTurn], label: str, message: Object) -> _ScriptedCall | None:
    """The call that a message makes. One with the same arguments comes first, and then one that has not run yet."""
    if message.get("method") != "tools/call":
        return None
    params = as_object(message.get("params"))
    arguments = jsonio.write(params.get("arguments") or {})
    of_this_tool = []
    for open_turn in turns:
        for run in open_turn.turn_script.plan.runs:
            if run.server == label and run.call.name == params.get("name"):
                of_this_tool.append(_ScriptedCall(open_turn, run))

    def preference(call: _ScriptedCall) -> tuple[bool, bool]:
        return jsonio.same_text(call.run.call.arguments, arguments), call.run not in call.open_turn.tool_runs

    return max(of_this_tool, key=preference, default=None)


async def _answer(server: ToolServer, run: ToolRun | None, message: Object, writer: ReplyWriter) -> None:
    fault = run.fault if run else None
    if server.down or fault == "reset":
        writer.reset()
        return
    if "id" not in message:  # a notification, which gets no answer
        await writer.begin(202, {}, 0)
        await writer.end()
        return
    answer = {"jsonrpc": "2.0", "id": message["id"], **_result_or_error(server, run, message)}
    if fault == "slow":
        await writer.begin(200, {"content-type": "text/event-stream"})
        await writer.write(b": still working\n\n")
        await asyncio.sleep(_SLOW_SECONDS)
        await writer.end(write_event(jsonio.encode(answer), "message"))
    else:
        await writer.send_json(answer)


def _result_or_error(server: ToolServer, run: ToolRun | None, message: Object) -> Object:
    method = message.get("method")
    if method == "initialize":
        return {"result": _greeting(server, as_object(message.get("params")).get("protocolVersion"))}
    if method == "ping":
        return {"result": {}}
    if method == "tools/list":
        return {"result": {"tools": [_listed(tool) for tool in server.tools]}}
    if method != "tools/call":
        return {"error": {"code": _METHOD_NOT_FOUND, "message": "Method not found"}}
    if run is None:
        return {"error": {"code": _INVALID_PARAMS, "message": "The model made no call to this tool in this turn."}}
    return {"result": {"content": [{"type": "text", "text": run.output}], "isError": run.error}}


def _listed(tool: Tool) -> Object:
    return {"name": tool.name, "description": tool.description, "inputSchema": tool.parameters}


def _greeting(server: ToolServer, asked_version: Json) -> Object:
    return {
        "protocolVersion": asked_version if asked_version in _MCP_VERSIONS else _MCP_VERSIONS[0],
        "capabilities": {"tools": {}},
        "serverInfo": {"name": server.label, "version": "1"},
    }
