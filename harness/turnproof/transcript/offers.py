"""The tools that the model was offered, and which of the client's each stands for."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.conversation import Call, Request, Tool
from turnproof.jsonio import same_text
from turnproof.scenario.model import Turn


def counterpart(tool: Tool, offered: Sequence[Tool], *, home: str = "") -> Tool | None:
    """The offered tool that stands for this one.

    A tool of a namespace or of a tool server, its `home`, may be offered under a longer name or a made-up one.
    """
    home = home or tool.namespace
    same_name = [other for other in offered if other.name == tool.name]
    if not home:
        return next((other for other in same_name if not other.namespace), None)
    same_description, names_home = [], []
    for other in offered:
        if tool.description and tool.description in other.description:
            same_description.append(other)
        if other.name.endswith(tool.name) and home in f"{other.namespace} {other.name}":
            names_home.append(other)
    both = [other for other in names_home if other in same_description]
    best_first = both + same_description + names_home + same_name
    return best_first[0] if best_first else None


def is_same_call(scripted: Call, name: str, arguments: str) -> bool:
    """A server may put a prefix before the name of a tool that it runs."""
    return name.endswith(scripted.name) and same_text(scripted.arguments, arguments)


def hands_on(shown: Request) -> bool:
    """Whether a request leaves the calls to a tool server to the model's vendor."""
    return any(tool.kind.startswith("mcp") for tool in shown.tools)


def runs_tools(turn: Turn, shown: Request) -> bool:
    """Whether a request offers the model the tools of the turn's tool servers, so that the server can run them."""
    if hands_on(shown):
        return False
    for server in turn.servers:
        if any(counterpart(tool, shown.offered, home=server.label) for tool in server.tools):
            return True
    return False


def has_vendors_tools(turn: Turn, shown: Request) -> bool:
    """Whether each tool that the vendor defines arrived as such. Only then does a model give the items of one."""
    vendors_kinds = {tool.kind for tool in turn.tools if not (tool.is_plain or tool.members)}
    return vendors_kinds <= {tool.kind for tool in shown.tools}
