"""The official MCP client against the scripted server."""

import asyncio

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
    model:
      - say: So so.
"""


@pytest.mark.parametrize("path", [f"/mcp/{MARKER}/jobs", "/mcp/jobs"])
def test_the_official_client_lists_and_calls_its_tools(path):
    open_turns, (turn,) = OpenTurns(), scenario(SCENARIO).turns
    open_turns.open(TurnScript(MARKER, 1, Reply(), plan=turn))

    async def use(url):
        async with Client(url) as client:
            tools = (await client.list_tools()).tools
            results = [await client.call_tool("get_status", {"job": job}) for job in (2, 1, 3)]
            with pytest.raises(MCPError, match="made no call"):
                await client.call_tool("restart_job", {})
        return tools, results

    with serving(MockModel(open_turns).handle) as url:
        (tool,), results = asyncio.run(use(url + path))
    assert (tool.name, tool.description) == ("get_status", "The state of a job.")
    assert tool.input_schema["properties"] == {"job": {"type": "integer"}}
    got = [(result.content[0].text, result.is_error) for result in results]
    assert got == [("no such job", True), ("läuft", False), ("at last", False)]
