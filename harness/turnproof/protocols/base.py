"""The interface of a protocol: write and read a request, write and read a reply or stream."""

from __future__ import annotations

import typing
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from turnproof.conversation import Failure, Item, Reply, Request, Tool
from turnproof.jsonio import Json, Object
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.kinds import Kinds
from turnproof.protocols.sse import Event
from turnproof.protocols.tool_servers import ToolServerForms
from turnproof.wire import Party

# What a protocol can express or demands. A case exists only where its protocol has what the scenario uses,
# and the judge forgives what an upstream protocol cannot carry.
Feature = Literal[
    "chaining",  # a request can continue a stored reply
    "parent-echo",  # a reply names the parent that its request gave
    "sticky",  # tools and instructions are given once, and hold for the whole chain
    "store",  # a request can ask not to be stored
    "item-ids",  # output items have ids of their own
    "item-references",  # a history may name a stored item in place of holding it
    "grouping",  # history is a list of messages, each of which holds several items
    "item-order",  # reasoning, text and calls keep their order within a turn
    "result-groups",  # the results of one turn share one message
    "reasoning",
    "signatures",  # reasoning carries an opaque part that has to go back
    "signed-reasoning",  # reasoning without its signature is refused
    "text-arguments",  # arguments travel as text, so they can be malformed
    "result-errors",  # a result can be marked as an error
    "images",
    "result-images",
    "custom-tools",
    "hosted-tools",
    "system-items",  # a system message can stand anywhere in the history
    "developer",
    "phase",
    "named-choice",
    "allowed-tools",
    "parallel-flag",
    "stop-sequences",
    "response-schema",
    "reasoning-effort",
    "stop-reasons",  # a reply says whether it was cut by the token limit
    "cached-usage",
    "reasoning-usage",
    "websocket",
    "conversations",
    "compaction",
    "mcp",  # the server calls tools on an MCP server
    "mcp-approval",
    "mcp-headers",
    "template",  # the model gets a prompt that a chat template rendered, and is bound only by a constraint
]

Vendor = Literal["openai", "anthropic", "mistral"]
Action = Literal["fetch", "list", "delete", "cancel"]


@dataclass(frozen=True, slots=True)
class Breach:
    """A rule broken, before it is tied to a turn of a case."""

    rule: str
    message: str
    evidence: tuple[str, ...] = ()
    # Tells apart different faults under one rule. Free of ids and values: breaches that share it are one fault.
    cause: str = ""
    party: Party = "server"  # who is at fault
    field: str = ""  # the part at fault, such as a misshapen field, where `explains` needs more than the cause
    instance: str = ""  # such as a call's id: a case shows each instance of a cause, and a report shows the cause
    origin: int | None = None  # the turn that the item at fault comes from
    may_be_meant: bool = False  # somebody's tests may do this on purpose, so in their recording it is at most `should`


@dataclass(frozen=True, slots=True)
class Reading:
    """What a client makes of a reply, and all that was wrong with its form."""

    reply: Reply
    breaches: tuple[Breach, ...] = ()
    # The document that sums the reply up, where there is one: the plain body, or a stream's final object.
    document: Object = field(default_factory=dict)
    streamed: tuple[Item, ...] | None = None  # the items as their own events gave them, where a stream has both views


@dataclass(frozen=True, slots=True)
class Outgoing:
    """A request ready to send. `path` is relative to the base URL, which ends in `/v1`."""

    method: str
    path: str
    body: Object | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    socket: int | None = None  # which of a case's WebSockets carries it


@dataclass(frozen=True, slots=True)
class Frame:
    """One event of a stream to be written. A string, such as `[DONE]`, is written as it is."""

    data: Object | str
    event: str | None = None
    carries: Literal["text", "reasoning", "arguments", "tokens"] | None = None  # set on deltas
    finishes: bool = False  # a delta that also says why the reply stopped


@dataclass(frozen=True, slots=True)
class Page:
    items: tuple[Item, ...]
    more: bool = False
    cursor: str | None = None
    breaches: tuple[Breach, ...] = ()


class Refusal(Exception):
    """A request that the vendor would refuse."""

    def __init__(
        self,
        message: str,
        *,
        status: int = 400,
        param: str | None = None,
        code: str | None = None,
        kind: str = "",
        subject: str = "",
    ) -> None:
        super().__init__(message)
        self.failure = Failure(message, status, code, param, kind, subject)


class StreamReader(typing.Protocol):
    """Accumulates one stream. It never raises, whatever it is fed."""

    @property
    def has_content(self) -> bool:
        """Whether any text, reasoning or argument has arrived yet."""

    def feed(self, event: Event) -> None: ...

    def finish(self) -> Reading: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class Storage:
    """The routes that act on a stored reply."""

    actions: frozenset[Action]
    lists_output: bool  # whether "list" shows the reply's own output after its input
    # The request for an action on an id. For "list" also: the page size and the cursor.
    write: Callable[[Action, str, int | None, str | None], Outgoing]
    route: Callable[[str, str], tuple[Action, str] | None]  # from a method and a path
    write_page: Callable[[str, Sequence[Item], Mapping[str, str]], Object]  # id, all items, the query
    read_page: Callable[[Json], Page]
    write_deleted: Callable[[str], Object | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Spellings:
    """Readers of single wire objects, for those that a scenario spells out. The first two may raise Refusal."""

    tool: Callable[[Object], Tool]
    input: Callable[[Object], Sequence[Item]]  # an entry of a history
    output: Callable[[Object], Sequence[Item]]  # an entry of a reply
    instructions_field: str | None = None  # of a request, where its instructions may be parts with details


def bearer(key: str) -> dict[str, str]:
    return {"authorization": f"Bearer {key}"}


@dataclass(frozen=True, slots=True, kw_only=True)
class Protocol:
    name: str
    features: frozenset[Feature]
    serves: Callable[[str], bool]  # whether a POST to this path, with any prefix, is a turn
    vendor: Vendor  # whose protocol it is
    refusals: Path  # what each vendor refuses beyond the checks below; see `vendors.py`
    own_fields: frozenset[str]  # names that no other protocol has in its replies
    longest_tool_name: int = 64
    key_headers: Callable[[str], dict[str, str]] = bearer
    # The client's side. Readers never raise.
    write_request: Callable[[Request], Outgoing]
    read_reply: Callable[[Json, Request], Reading]
    read_stream: Callable[[Request], StreamReader]
    check_error: Callable[[Json], Sequence[Breach]]  # the form of an HTTP error's body
    # The model's side. The first raises Refusal for what is malformed, and reads all that a vendor accepts.
    read_request: Callable[[str, Json], Request]  # from a path and a body
    check_history: Callable[[Sequence[Item]], None]  # raises Refusal where the vendor would
    new_id: Callable[[Literal["reply", "call"], Request], str]
    write_reply: Callable[[Reply, Request, Delivery], Object]
    write_stream: Callable[[Reply, Request, Delivery], list[Frame]]
    write_error: Callable[[Failure], Object]
    write_stream_error: Callable[[Failure, Sequence[Frame]], list[Frame]]  # follows the frames sent so far
    # Gives stored items the ids that they go by on the wire. Called once, before a reply is written.
    name_items: Callable[[Sequence[Item]], tuple[Item, ...]] = tuple
    unknown_parent: Callable[[str], Refusal] | None = None
    storage: Storage | None = None
    # What goes beyond the neutral items.
    echoes: tuple[str, ...] = ()  # the fields of a request that its reply repeats
    kinds: Kinds = field(default_factory=Kinds)
    spellings: Spellings | None = None
    tool_servers: ToolServerForms | None = None
