"""A scripted MCP server, over streamable HTTP. It answers for the turn that is under way, and keeps what it got."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from turnproof import jsonio
from turnproof.jsonio import Json, Object, as_object
from turnproof.mock import mcp
from turnproof.mock.open_turns import OpenTurn, OpenTurns, recorded_in
from turnproof.mock.writer import ReplyWriter
from turnproof.protocols.sse import write_event
from turnproof.protocols.tool_servers import ToolServer
from turnproof.scenario.model import ToolRun

# A gateway that knows its tool servers from its own configuration calls them without a case's marker.
PATH = re.compile(r"/mcp(?:/(?P<marker>tp[0-9a-f]{12}x))?/(?P<label>\w+)/?")
_SLOW_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class _ScriptedCall:
    open_turn: OpenTurn
    run: ToolRun


async def serve_tools(open_turns: OpenTurns, route: re.Match[str], body: bytes, writer: ReplyWriter) -> None:
    if writer.method != "POST":  # it has no stream of its own to offer, and lets no client end a session
        await writer.send_json({"error": "This MCP server takes only POST."}, 405)
        return
    document, label = jsonio.parse_or_none(body), route["label"]
    turns = open_turns.with_tool_server(route["marker"], label)
    open_turn = turns[0] if turns else None
    server = _server(open_turn, route)
    session = f"session-of-{label}-{route['marker']}"
    try:
        if not server.down:
            mcp.check_request(server, session, writer.exchange().request_headers, document)
    except mcp.McpRefusal as refusal:
        with recorded_in(open_turn, writer):
            error = {"jsonrpc": "2.0", "id": as_object(document).get("id"), "error": refusal.error}
            await writer.send_json(error, refusal.status)
        return

    responses, faults = [], set()
    for message in jsonio.objects(document if isinstance(document, list) else [document]):
        run = None
        if called := _scripted_call(turns, label, message):
            open_turn, run = called.open_turn, called.run
            open_turn.tool_runs.append(run)
            faults.add(run.fault)
        if server.style == "session" and message.get("method") == "initialize":
            writer.extra_headers[mcp.SESSION_HEADER] = session
        if "id" in message and "method" in message:  # a notification gets no answer
            responses.append(mcp.answer(server, run, message))
    with recorded_in(open_turn, writer):
        if server.down or "reset" in faults:
            writer.reset()
        elif not responses:
            await writer.begin(202, {}, 0)
            await writer.end()
        else:
            await _send(responses if isinstance(document, list) else responses[0], writer, slowly="slow" in faults)


def _server(open_turn: OpenTurn | None, route: re.Match[str]) -> ToolServer:
    server = open_turn.turn_script.tool_server(route["label"]) if open_turn else None
    if server is None:
        return ToolServer(route["label"], ())
    if server.style == "session" and not route["marker"]:
        return replace(server, style=None)  # a gateway may have greeted a configured server long before this case
    return server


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


async def _send(response: Json, writer: ReplyWriter, *, slowly: bool) -> None:
    if not slowly:
        await writer.send_json(response)
        return
    await writer.begin(200, {"content-type": "text/event-stream"})
    await writer.write(b": still working\n\n")
    await asyncio.sleep(_SLOW_SECONDS)
    await writer.end(write_event(jsonio.encode(response), "message"))
