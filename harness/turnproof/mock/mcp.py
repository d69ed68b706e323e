"""What the scripted MCP server refuses, and what it answers. `tool_server.py` puts that on the network.

Up to 2025-11-25 a client begins with `initialize`, and may be given a session. From 2026-07-28 on there is neither:
each request names its revision in `_meta`, and repeats its method and its tool's name in headers. The server speaks
both, unless its style is `session`. Then it is an older server, from which a newer client has to fall back.
"""

from __future__ import annotations

from collections.abc import Mapping

from turnproof.conversation import Tool
from turnproof.jsonio import Json, Object, as_object, as_text, dig, parse_or_none, quote
from turnproof.protocols.tool_servers import RESULT_IMAGE, ToolServer
from turnproof.scenario.model import ToolRun

_CURRENT = "2026-07-28"
_WITH_HANDSHAKE = ("2025-11-25", "2025-06-18", "2025-03-26")
_WITH_BATCHES = "2025-03-26"  # also the revision of a request that names none
_META = "io.modelcontextprotocol/"
SESSION_HEADER = "mcp-session-id"
_VERSION_HEADER = "mcp-protocol-version"

_PARSE_ERROR = -32700
_INVALID_REQUEST = -32600
_METHOD_NOT_FOUND = -32601
_INVALID_PARAMS = -32602
_HEADER_MISMATCH = -32020
_UNSUPPORTED_VERSION = -32022


class McpRefusal(Exception):
    """A request that is refused for its form, with an HTTP error."""

    def __init__(self, message: str, code: int = _INVALID_REQUEST, status: int = 400, data: Json = None) -> None:
        super().__init__(message)
        self.status = status
        self.error = {"code": code, "message": message, **({"data": data} if data else {})}


def check_request(server: ToolServer, session: str, headers: Mapping[str, str], document: Json) -> None:
    """Raises McpRefusal. `document` is None if the body is not JSON."""
    accepted = headers.get("accept", "*/*")
    if "*/*" not in accepted and not ("application/json" in accepted and "text/event-stream" in accepted):
        raise McpRefusal("`Accept` has to list both application/json and text/event-stream.", status=406)
    if not headers.get("content-type", "").lower().startswith("application/json"):
        raise McpRefusal("`Content-Type` has to be application/json.", status=415)
    if document is None:
        raise McpRefusal("The body is not JSON.", _PARSE_ERROR)
    version = headers.get(_VERSION_HEADER, _WITH_BATCHES)
    if isinstance(document, list) and not (document and version == _WITH_BATCHES):
        raise McpRefusal(f"A batch is not empty, and exists only in the revision {_WITH_BATCHES}.")
    for message in document if isinstance(document, list) else [document]:
        _check_message(message)
        if message.get("method") == "initialize":
            continue  # it is there to agree on the revision and the session
        _check_version(server, version)
        if server.style == "session":
            _check_session(session, headers.get(SESSION_HEADER))
        elif "id" in message and _CURRENT in (version, _version_in(message)):
            _check_self_contained(message, headers)


def _check_message(message: Json) -> None:
    if as_object(message).get("jsonrpc") != "2.0":
        raise McpRefusal('A message has to be an object with `"jsonrpc": "2.0"`.')
    is_response = "result" in message or "error" in message
    if not (is_response or as_text(message.get("method"))):
        raise McpRefusal("The request has no `method`.")
    params = message.get("params")
    if not isinstance(params, dict | None):
        raise McpRefusal("`params` has to be an object.", _INVALID_PARAMS)
    if message.get("method") == "tools/call" and not isinstance(as_object(params).get("arguments"), dict | None):
        raise McpRefusal("A call's `arguments` have to be an object.", _INVALID_PARAMS)


def _check_version(server: ToolServer, version: str) -> None:
    if version in _WITH_HANDSHAKE:
        return
    message = f"Unsupported protocol version {quote(version)}."
    if server.style == "session":
        raise McpRefusal(message)
    if version != _CURRENT:
        data = {"supported": [_CURRENT, *_WITH_HANDSHAKE], "requested": version}
        raise McpRefusal(message, _UNSUPPORTED_VERSION, data=data)


def _check_session(session: str, given: str | None) -> None:
    if given is None:
        raise McpRefusal("The request lacks the `Mcp-Session-Id` that `initialize` gave.")
    if given != session:
        raise McpRefusal("There is no session with this `Mcp-Session-Id`.", status=404)


def _check_self_contained(message: Object, headers: Mapping[str, str]) -> None:
    params = as_object(message.get("params"))
    for key in ("protocolVersion", "clientCapabilities"):
        if _META + key not in as_object(params.get("_meta")):
            raise McpRefusal(f"`params._meta` lacks `{_META}{key}`.", _INVALID_PARAMS)
    repeated = {_VERSION_HEADER: _version_in(message), "mcp-method": message.get("method")}
    if message.get("method") == "tools/call":
        repeated["mcp-name"] = params.get("name")
    for header, value in repeated.items():
        if headers.get(header) != value:
            raise McpRefusal(f"The header `{header}` does not repeat what the body says.", _HEADER_MISMATCH)


def _version_in(message: Object) -> Json:
    return dig(message, ["params", "_meta", f"{_META}protocolVersion"])


def answer(server: ToolServer, run: ToolRun | None, message: Object) -> Object:
    """The response to a request that has passed the checks. `run` is the scripted call that it makes, if any."""
    method, params = message.get("method"), as_object(message.get("params"))
    is_current = _version_in(message) == _CURRENT and server.style != "session"
    identity = {"name": server.label, "version": "1"}
    fresh = {"ttlMs": 0, "cacheScope": "private"} if is_current else {}
    result: Object
    if method == "server/discover" and is_current:
        result = {"supportedVersions": [_CURRENT, *_WITH_HANDSHAKE], "capabilities": {"tools": {}}, **fresh}
    elif method == "initialize":
        asked = params.get("protocolVersion")
        version = asked if asked in _WITH_HANDSHAKE else _WITH_HANDSHAKE[0]
        result = {"protocolVersion": version, "capabilities": {"tools": {}}, "serverInfo": identity}
    elif method == "ping" and not is_current:
        result = {}
    elif method == "tools/list":
        page = _page_of_tools(server, params.get("cursor"))
        if page is None:
            return _error(message, _INVALID_PARAMS, "The server gave no such cursor.")
        result = page | fresh
    elif method != "tools/call":
        return _error(message, _METHOD_NOT_FOUND, "Method not found")
    elif run is None:
        return _error(message, _INVALID_PARAMS, "The model made no call to this tool in this turn.")
    else:
        result = {**_content(server, run.output), "isError": run.error}
    if is_current:
        result |= {"resultType": "complete", "_meta": {f"{_META}serverInfo": identity}}
    return {"jsonrpc": "2.0", "id": message["id"], "result": result}


def _error(message: Object, code: int, words: str) -> Object:
    return {"jsonrpc": "2.0", "id": message["id"], "error": {"code": code, "message": words}}


def _page_of_tools(server: ToolServer, cursor: Json) -> Object | None:
    """In the style `pages`, each tool has a page of its own."""
    if server.style != "pages":
        return {"tools": [_listed(tool) for tool in server.tools]}
    cursors = [f"page-{number}" for number in range(len(server.tools))]
    if cursor and cursor not in cursors:
        return None
    place = cursors.index(cursor) if cursor else 0
    page: Object = {"tools": [_listed(tool) for tool in server.tools[place : place + 1]]}
    if place + 1 < len(cursors):
        page["nextCursor"] = cursors[place + 1]
    return page


def _listed(tool: Tool) -> Object:
    return {"name": tool.name, "description": tool.description, "inputSchema": tool.parameters}


def _content(server: ToolServer, output: str) -> Object:
    if server.style == "structured":
        value = parse_or_none(output)
        return {"content": [], "structuredContent": value if isinstance(value, dict) else {"result": output}}
    texts = output.splitlines() if server.style == "parts" else [output]
    blocks = [{"type": "text", "text": text} for text in texts]
    if server.style == "image":
        blocks.append({"type": "image", "mimeType": "image/png", "data": RESULT_IMAGE})
    return {"content": blocks}
