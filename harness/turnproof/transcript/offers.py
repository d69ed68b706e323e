"""The tools that the model was offered, and which of the client's each stands for."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.conversation import Call, Request, Tool
from turnproof.jsonio import same_text
from turnproof.scenario.model import Turn


def counterpart(tool: Tool, offered: Sequence[Tool], *, home: str = "") -> Tool | None:
    """A tool of a namespace or of a tool server, its `home`, may be offered under a longer name or a made-up one."""
    home = home or tool.namespace
    named = [other for other in offered if other.name == tool.name]
    if not home:
        return next((other for other in named if not other.namespace), None)
    longer = [other for other in offered if other.name.endswith(tool.name)]
    described = [other for other in offered if tool.description and tool.description in other.description]
    at_home = [other for other in longer if home in f"{other.namespace} {other.name}"]
    return next(iter([*(other for other in at_home if other in described), *described, *at_home, *named]), None)


def is_same_call(scripted: Call, name: str, arguments: str) -> bool:
    """A server may put a prefix before the name of a tool that it runs."""
    return name.endswith(scripted.name) and same_text(scripted.arguments, arguments)


def hands_on(shown: Request) -> bool:
    """Whether a request leaves the calls to a tool server to the model's vendor."""
    return any(tool.kind.startswith("mcp") for tool in shown.tools)


def runs_tools(turn: Turn, shown: Request) -> bool:
    """Whether a request offers the model the tools of the turn's tool servers, so that the server can run them."""
    served = ((tool, server.label) for server in turn.servers for tool in server.tools)
    return not hands_on(shown) and any(counterpart(tool, shown.offered, home=label) for tool, label in served)


def has_vendors_tools(turn: Turn, shown: Request) -> bool:
    """Whether each tool that the vendor defines arrived as such. Only then does a model give the items of one."""
    return {tool.kind for tool in turn.tools if not (tool.is_plain or tool.members)} <= {t.kind for t in shown.tools}
