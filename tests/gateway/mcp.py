"""Tools that the gateway runs: its MCP client, and the items by which it tells the client of each call."""

from dataclasses import dataclass, field, replace

from aiohttp import ClientError

from gateway import sse
from gateway.core import ApiError, Event, Item, Tool, dumps, encode, loads, new_id, present

_OWN_ITEMS = (
    "mcp_list_tools",
    "mcp_approval_request",
    "mcp_approval_response",
    "mcp_call",
    "mcp_tool_use",
    "mcp_tool_result",
)


@dataclass
class Server:
    label: str
    url: str
    headers: dict
    allowed: list | None = None
    approval: bool = False
    tools: list = field(default_factory=list)
    session: str | None = None


@dataclass
class Run:
    label: str
    name: str
    arguments: str
    output: str = ""
    error: bool = False
    images: list = field(default_factory=list)

    def as_items(self, call_id):
        call = Item("call", self.arguments, name=f"{self.label}__{self.name}", call_id=call_id)
        return [call, Item("result", self.output, call_id=call_id, error=self.error, images=self.images)]


def take_servers(ask):
    """Take the declarations of MCP servers out of a request."""
    listed = {server["name"]: server for server in ask.options.pop("mcp_servers", ())}
    for raw in (tool.fields for tool in ask.tools if tool.kind.startswith("mcp")):
        if raw["type"] == "mcp":
            token, approval = raw.get("authorization"), raw.get("require_approval") != "never"
            server = Server(
                raw["server_label"], raw["server_url"], dict(raw.get("headers", {})), raw.get("allowed_tools"), approval
            )
        else:
            own = listed[raw["mcp_server_name"]]
            token, allowed = own.get("authorization_token"), list(raw["configs"]) if "configs" in raw else None
            server = Server(own["name"], own["url"], {}, allowed)
        server.headers |= present(authorization=token and f"Bearer {token}")
        ask.servers.append(server)
    ask.tools = [tool for tool in ask.tools if not tool.kind.startswith("mcp")]


async def _ask(turn, server, method, params=None):
    message = {"jsonrpc": "2.0", "method": method, **({} if params is None else {"id": 1, "params": params})}
    headers = {"content-type": "application/json", "accept": "application/json, text/event-stream", **server.headers}
    headers |= present(**{"mcp-session-id": server.session})
    post = turn.gateway.session.post(
        server.url, data=encode(dumps(message)), headers=turn.apply("tool_headers", headers)
    )
    async with post as response:
        body = await response.read()
    server.session = response.headers.get("mcp-session-id", server.session)
    if response.status >= 400:
        raise ClientError(body)
    if response.content_type == "text/event-stream":
        return list(sse.Parser().feed(body))[-1].data
    return loads(body) if body else None


async def list_tools(turn):
    """Offer the model the allowed tools of each server."""
    for server in turn.ask.servers:
        try:
            greeting = {
                "protocolVersion": "2025-06-18",
                "capabilities": {},
                "clientInfo": {"name": "gateway", "version": "1"},
            }
            await _ask(turn, server, "initialize", greeting)
            await _ask(turn, server, "notifications/initialized")
            listed, params = [], {}
            while params is not None:
                page = turn.apply("tool_page", (await _ask(turn, server, "tools/list", params))["result"])
                listed += page["tools"]
                params = {"cursor": page["nextCursor"]} if "nextCursor" in page else None
        except ClientError:
            listed = []
            if error := turn.apply(
                "tools_unlisted", ApiError(424, f"The MCP server {server.label} cannot be reached.")
            ):
                raise error from None
        server.tools = [tool for tool in listed if server.allowed is None or tool["name"] in server.allowed]
        for tool in server.tools:
            fields = {"description": tool["description"], "parameters": tool["inputSchema"]}
            turn.ask.tools.append(Tool("function", f"{server.label}__{tool['name']}", fields))


def server_of(turn, call):
    """The server whose tool a call names. A call to a tool that nobody declared is the first server's to refuse."""
    named = (server for server in turn.ask.servers if call.name.startswith(f"{server.label}__"))
    is_declared = any(tool.name == call.name for tool in turn.ask.tools)
    return next(named, None if is_declared or not turn.ask.servers else turn.ask.servers[0])


async def run(turn, server, name, arguments):
    done = Run(server.label, name, arguments)
    turn.notes["runs"] = turn.notes.get("runs", 0) + 1
    is_allowed = any(tool["name"] == name for tool in server.tools)
    if not turn.apply("may_run", is_allowed and turn.notes["runs"] <= turn.body.get("max_tool_calls", float("inf"))):
        return replace(done, output="This call is not allowed.", error=True)
    for params in turn.apply("tool_calls", [{"name": name, "arguments": loads(arguments)}]):
        try:
            result = (await _ask(turn, server, "tools/call", params)).get("result", {"content": [], "isError": True})
            result = turn.apply("tool_result", result)
            texts = [part["text"] for part in result["content"] if "text" in part]
            done.output = dumps(result["structuredContent"]) if "structuredContent" in result else "\n".join(texts)
            done.images = [f"data:image/png;base64,{part['data']}" for part in result["content"] if "data" in part]
            done.error = result["isError"]
        except ClientError:
            done.output, done.error = "The MCP server dropped the connection.", True
    return turn.apply("run", done)


def told(turn, done, approval=None):
    """The events that show the client a call that was run."""
    if turn.client == "messages":
        use_id, content = new_id("mcptoolu_"), [{"type": "text", "text": done.output}]
        use = {"id": use_id, "name": done.name, "server_name": done.label, "input": loads(done.arguments)}
        result = {"tool_use_id": use_id, "is_error": done.error, "content": content}
        return [*_other({"type": "mcp_tool_use", **use}), *_other({"type": "mcp_tool_result", **result})]
    outcome = (
        {"error": done.output, "status": "failed"} if done.error else {"output": done.output, "status": "completed"}
    )
    call = {"server_label": done.label, "name": done.name, "arguments": done.arguments, **outcome}
    progress = [{"type": f"response.mcp_call.{step}"} for step in ("in_progress", outcome["status"])]
    return _other({"type": "mcp_call", **call, **present(approval_request_id=approval)}, progress)


def approval_request(server, name, arguments):
    return _other({"type": "mcp_approval_request", "server_label": server.label, "name": name, "arguments": arguments})


def _other(raw, events=()):
    key = new_id("")
    return [Event("open", Item("other", raw=raw, by_model=True, events=list(events)), key), Event("close", key=key)]


def _type(item):
    return item.raw.get("type") if item.kind == "other" else None


def approved(items):
    """The requests for approval that the history's last items grant."""
    run_already = {item.raw.get("approval_request_id") for item in items if _type(item) == "mcp_call"}
    answers = (item.raw for item in items if _type(item) == "mcp_approval_response")
    granted = {raw["approval_request_id"] for raw in answers if raw["approve"]} - run_already
    return [item for item in items if _type(item) == "mcp_approval_request" and item.id in granted]


def as_calls(items):
    """A history with the gateway's own items as calls and results. A result follows the model's whole turn."""
    results = {item.raw["tool_use_id"]: item.raw for item in items if _type(item) == "mcp_tool_result"}
    plain, waiting, client_is_called = [], [], False
    for item in items:
        raw, is_own = item.raw, _type(item) in _OWN_ITEMS
        client_is_called = item.kind == "call" or (
            client_is_called and item.kind in ("assistant", "reasoning", "other")
        )
        if not (is_own or client_is_called):
            plain, waiting = [*plain, *waiting], []
        if _type(item) == "mcp_call":
            done = Run(raw["server_label"], raw["name"], raw["arguments"], raw.get("output") or dumps(raw.get("error")))
        elif _type(item) == "mcp_tool_use":
            output = "".join(part["text"] for part in results[raw["id"]]["content"])
            done = Run(raw["server_name"], raw["name"], dumps(raw["input"]), output)
        else:
            plain += [] if is_own else [item]
            continue
        first_id = raw.get("approval_request_id") or raw.get("id") or item.id  # as in the turn that ran it
        call, result = done.as_items(f"call_{first_id[-24:]}")
        plain.append(call)
        waiting.append(result)
    return [*plain, *waiting]
