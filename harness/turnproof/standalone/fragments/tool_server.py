"""An upstream that plays MCP servers too, and the checks of what they were sent."""

import json
from dataclasses import dataclass, field
from typing import Any

from turnproof.standalone.fragments.turns import Reply, Turn
from turnproof.standalone.fragments.upstream import Upstream


@dataclass
class ToolTurn(Turn):
    """A turn in which the server may call MCP servers."""

    tools: dict[str, Any] = field(default_factory=dict)  # by the label of each MCP server that is up
    results: list[Any] = field(default_factory=list)  # each is a tool's name, its arguments and its result
    tool_requests: list[Any] = field(default_factory=list)  # each with its `headers`


class UpstreamWithTools(Upstream):
    """It also plays the MCP servers. The last part of a request's path is the label of one."""

    def reply_to(self, request: Any, turn: Turn) -> Reply:
        if "jsonrpc" not in request or not isinstance(turn, ToolTurn):
            return super().reply_to(request, turn)
        turn.tool_requests.append({**request, "headers": dict(self.headers)})
        label = self.path.rstrip("/").rpartition("/")[2]
        if label not in turn.tools:
            raise ConnectionAbortedError  # that MCP server is down, so it hangs up
        if "id" not in request:  # a notification
            return Reply([], status=202)
        response = {"jsonrpc": "2.0", "id": request["id"], "result": mcp_result(request, turn, label)}
        return Reply([json.dumps(response).encode()])

    def do_GET(self) -> None:
        self.answer(Reply([], status=405))  # an MCP server need not offer a stream of its own


def mcp_result(request: Any, turn: ToolTurn, label: str) -> Any:
    params = request.get("params") or {}
    if request["method"] == "initialize":
        return {
            "protocolVersion": params["protocolVersion"],
            "capabilities": {"tools": {}},
            "serverInfo": {"name": label, "version": "1"},
        }
    if request["method"] == "tools/list":
        return {"tools": turn.tools[label]}
    for name, arguments, result in turn.results:
        if name == params.get("name") and arguments == params.get("arguments"):
            return result
    for name, _, result in turn.results:  # the server may have changed the arguments
        if name == params.get("name"):
            return result
    return {"content": []}


def is_handed_on(turn: ToolTurn) -> bool:
    """A server may leave an MCP server to an upstream that can call it."""
    return "/mcp/" in json.dumps(turn.upstream_requests)


def wrong_tool_runs(turn: ToolTurn, name: str, arguments: Any, times: int) -> str | None:
    calls = []
    for request in turn.tool_requests:
        if request.get("method") == "tools/call":
            calls.append([request["params"]["name"], request["params"].get("arguments") or {}])
    if calls.count([name, arguments]) != times:
        return f"the MCP server got these calls: {json.dumps(calls)}"
    return None


def lacks_credential(turn: ToolTurn, credential: str) -> str | None:
    for request in turn.tool_requests:
        if not any(credential in value for value in request["headers"].values()):
            return f"`{request.get('method')}` came with only the headers {', '.join(request['headers'])}"
    return None


def leaks_client_key(turn: ToolTurn, header: str) -> str | None:
    key = turn.headers[header].split()[-1]
    for request in turn.tool_requests:
        for name, value in request["headers"].items():
            if key in value:
                return f"the MCP server got the key in its header {name}"
    return None
