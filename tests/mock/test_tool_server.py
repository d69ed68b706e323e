"""The official MCP client against the scripted server."""

import asyncio
from dataclasses import replace

import httpx
import pytest
from mcp import Client, MCPError

from servers import scenario, serving
from turnproof.conversation import Reply
from turnproof.mock.model import MockModel
from turnproof.mock.open_turns import OpenTurns
from turnproof.mock.turn_script import TurnScript

MARKER = "tp0123456789abx"
SCENARIO = """\
servers:
  jobs:
    tools:
      get_status: {description: The state of a job., parameters: {type: object, properties: {job: {type: integer}}}}
turns:
  - user: How are they?
    rounds:
      - - {call: get_status, arguments: {job: 1}, returns: läuft}
        - {call: get_status, arguments: {job: 2}, returns: no such job, error: true}
        - {call: get_status, arguments: {job: 3}, returns: at last, fault: slow}
        - {call: get_status, arguments: {job: 4}, returns: "one\\ntwo"}
    model:
      - say: So so.
"""
PATH = f"/mcp/{MARKER}/jobs"


def mock_with(style=None):
    open_turns, (turn,) = OpenTurns(), scenario(SCENARIO).turns
    (server,) = turn.servers
    if style == "pages":
        server = replace(server, tools=(*server.tools, replace(server.tools[0], name="get_logs")))
    open_turns.open(TurnScript(MARKER, 1, Reply(), plan=replace(turn, servers=(replace(server, style=style),))))
    return serving(MockModel(open_turns).handle)


@pytest.mark.parametrize(
    ("path", "style", "mode", "revision"),
    [
        (PATH, None, "auto", "2026-07-28"),
        (PATH, None, "2026-07-28", "2026-07-28"),
        ("/mcp/jobs", None, "legacy", "2025-11-25"),
        (PATH, "session", "auto", "2025-11-25"),
    ],
)
def test_the_official_client_lists_and_calls_its_tools(path, style, mode, revision, monkeypatch):
    monkeypatch.setattr("turnproof.mock.tool_server._SLOW_SECONDS", 0.01)

    async def use(url):
        async with Client(url, mode=mode) as client:
            assert client.protocol_version == revision
            tools = (await client.list_tools()).tools
            results = [await client.call_tool("get_status", {"job": job}) for job in (2, 1, 3)]
            with pytest.raises(MCPError, match="made no call"):
                await client.call_tool("restart_job", {})
        return tools, results

    with mock_with(style) as url:
        (tool,), results = asyncio.run(use(url + path))
    assert (tool.name, tool.description) == ("get_status", "The state of a job.")
    assert tool.input_schema["properties"] == {"job": {"type": "integer"}}
    got = [(result.content[0].text, result.is_error) for result in results]
    assert got == [("no such job", True), ("läuft", False), ("at last", False)]


def used(style, action):
    async def use(url):
        async with Client(url + PATH) as client:
            return await action(client)

    with mock_with(style) as url:
        return asyncio.run(use(url))


def test_the_official_client_reads_each_style_of_result():
    parts, image, structured = (
        used(style, lambda client: client.call_tool("get_status", {"job": 4}))
        for style in ("parts", "image", "structured")
    )
    assert [block.text for block in parts.content] == ["one", "two"]
    assert [block.type for block in image.content] == ["text", "image"]
    assert (structured.content, structured.structured_content) == ([], {"result": "one\ntwo"})


def test_the_official_client_follows_the_pages():
    async def names(client):
        first = await client.list_tools()
        second = await client.list_tools(cursor=first.next_cursor)
        return [tool.name for tool in (*first.tools, *second.tools)], second.next_cursor

    assert used("pages", names) == (["get_status", "get_logs"], None)


CALL = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "get_status", "arguments": {"job": 1}}}
VERSION = "mcp-protocol-version"
META = {
    f"io.modelcontextprotocol/{key}": value
    for key, value in [("protocolVersion", "2026-07-28"), ("clientCapabilities", {})]
}
CURRENT_CALL = {**CALL, "params": {**CALL["params"], "_meta": META}}
CURRENT_HEADERS = {VERSION: "2026-07-28", "mcp-method": "tools/call", "mcp-name": "get_status"}


def test_a_request_of_the_wrong_form_gets_an_http_error():
    examples = [
        (200, CALL, {}),
        (200, CURRENT_CALL, CURRENT_HEADERS),
        (406, CALL, {"accept": "application/json"}),
        (415, CALL, {"content-type": "text/plain"}),
        (400, {**CALL, "jsonrpc": None}, {}),
        (400, {**CALL, "params": {"name": "get_status", "arguments": '{"job": 1}'}}, {}),
        (400, CALL, {VERSION: "2031-01-01"}),
        (400, [CALL], {VERSION: "2025-06-18"}),
        (400, CALL, CURRENT_HEADERS),
        (400, CURRENT_CALL, {**CURRENT_HEADERS, "mcp-name": "get_logs"}),
    ]
    with mock_with() as url, httpx.Client(base_url=url, trust_env=False) as client:
        for status, body, headers in examples:
            assert client.post(PATH, json=body, headers=headers).status_code == status, (body, headers)
        broken = client.post(PATH, content="{", headers={"content-type": "application/json"})
        batch = client.post(PATH, json=[CALL, {"jsonrpc": "2.0", "method": "notifications/initialized"}])
    assert (broken.status_code, broken.json()["error"]["code"]) == (400, -32700)
    assert [each["result"]["content"][0]["text"] for each in batch.json()] == ["läuft"]
