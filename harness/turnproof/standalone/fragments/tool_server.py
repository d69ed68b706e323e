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
    def reply_to(self, request: Any, turn: Turn) -> Reply:
        if "jsonrpc" not in request or not isinstance(turn, ToolTurn):
            return super().reply_to(request, turn)
        turn.tool_requests.append({**request, "headers": dict(self.headers)})
        label, asked = self.path.rstrip("/").rpartition("/")[2], request.get("params") or {}
        if label not in turn.tools:
            raise ConnectionAbortedError  # it hangs up
        if "id" not in request:
            return Reply([], status=202)
        result: Any = {"content": []}
        if request["method"] == "initialize":
            about = {"capabilities": {"tools": {}}, "serverInfo": {"name": label, "version": "1"}}
            result = {"protocolVersion": asked["protocolVersion"], **about}
        elif request["method"] == "tools/list":
            result = {"tools": turn.tools[label]}
        named = [each for each in turn.results if each[0] == asked.get("name")]
        if named:
            result = next((each for each in named if each[1] == asked.get("arguments")), named[0])[2]
        return Reply([json.dumps({"jsonrpc": "2.0", "id": request["id"], "result": result}).encode()])

    def do_GET(self) -> None:
        self.answer(Reply([], status=405))  # it has no stream of its own


def is_handed_on(turn: ToolTurn) -> bool:
    """A server may leave an MCP server to an upstream that can call it."""
    return "/mcp/" in json.dumps(turn.upstream_requests)


def wrong_tool_runs(turn: ToolTurn, name: str, arguments: Any, times: int) -> str | None:
    calls = [each["params"] for each in turn.tool_requests if each.get("method") == "tools/call"]
    ran = [[call["name"], call.get("arguments") or {}] for call in calls]
    return f"the MCP server got these calls: {json.dumps(ran)}" if ran.count([name, arguments]) != times else None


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
