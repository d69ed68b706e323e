"""Tools that the server runs on an MCP server, and the interface by which a protocol says so."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from turnproof.conversation import Item, Tool
from turnproof.jsonio import Object

# Ways of a legal MCP server that the simplest one does not have.
Style = Literal[
    "session",  # it is an older server, which gives a session id and wants it back
    "pages",  # it lists one tool on each page
    "parts",  # each line of a result is a block of its own
    "image",  # an image follows each result's text
    "structured",  # a result is only in `structuredContent`
]
RESULT_IMAGE = (  # a PNG, in base64
    "iVBORw0KGgoAAAANSUhEUgAAACAAAAAgAQMAAABJtOi3AAAAA1BMVEUePNxNVFSgAAAADElEQVR42mNgGNwAAACgAAGO+7G0AAAAAElFTkSuQmCC"
)


@dataclass(frozen=True, slots=True)
class ToolServer:
    label: str
    tools: tuple[Tool, ...]
    allowed: tuple[str, ...] | None = None  # None: all of its tools
    approval: bool = False  # each call waits for the client's consent
    down: bool = False
    key_in_header: bool = False  # the client gives the credential as a header of its own choice
    style: Style | None = None

    @property
    def allowed_tools(self) -> tuple[Tool, ...]:
        return tuple(tool for tool in self.tools if self.allowed is None or tool.name in self.allowed)


@dataclass(frozen=True, slots=True)
class ServedCall:
    """A call to a tool server, as a history or a reply shows it."""

    server: str
    name: str
    arguments: str
    output: str | None = None  # None while it waits for approval
    error: bool = False
    id: str = field(default="", compare=False)


@dataclass(frozen=True, slots=True)
class Declaration:
    """What a request has for its tool servers."""

    tools: list[Object]
    body: Object = field(default_factory=dict)
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class ToolServerForms:
    features: frozenset[str]  # the details that stop at a server which runs the tools itself
    # From each server with its URL and its credential.
    declare: Callable[[Sequence[tuple[ToolServer, str, str]]], Declaration]
    write_call: Callable[[ServedCall], list[Object]]  # as entries of a reply
    read_calls: Callable[[Sequence[Item]], list[ServedCall]]
    write_listing: Callable[[ToolServer, str], list[Object]] = lambda _server, _id: []
    write_approval: Callable[[str, bool], Object] | None = None  # from the id of the request for it
