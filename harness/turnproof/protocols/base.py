"""The interface of a protocol: write and read a request, write and read a reply or stream."""

from __future__ import annotations

import typing
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from turnproof.conversation import Failure, Item, Reply, Request, Tool, ToolChoice
from turnproof.jsonio import Json, Object
from turnproof.protocols.breach import Breach as Breach
from turnproof.protocols.delivery import Delivery
from turnproof.protocols.framing import SSE, Framing
from turnproof.protocols.kinds import Kinds
from turnproof.protocols.sse import Event
from turnproof.protocols.tool_servers import ToolServerForms
from turnproof.protocols.vendor_checks import Finder
from turnproof.registry import VENDOR_NAMES
from turnproof.wire import Exchange

if typing.TYPE_CHECKING:
    from turnproof.protocols.extensions import Conversations, SocketFrames

# What a protocol can express or demands. A case exists only where its protocol has what the scenario uses, and the
# judge forgives what an upstream protocol cannot carry. The reference page takes its words from these comments.
Feature = Literal[
    "chaining",  # a request can continue a stored reply
    "parent-echo",  # a reply names the parent that its request gave
    "sticky",  # tools and instructions are given once, and hold for the whole chain
    "store",  # a request can ask not to be stored
    "unstored-without-id",  # a stream that is not stored has no id
    "item-ids",  # output items have ids of their own
    "item-references",  # a history may name a stored item in place of holding it
    "grouping",  # history is a list of messages, each of which holds several items
    "item-order",  # reasoning, text and calls keep their order within a turn
    "result-groups",  # the results of one turn share one message
    "reasoning",  # reasoning is apart from the answer
    "signatures",  # reasoning carries an opaque part that has to go back
    "signed-reasoning",  # reasoning without its signature is refused
    "opening-thought",  # every reply begins with signed reasoning, which need have no words
    "text-arguments",  # arguments travel as text, so they can be malformed
    "whole-calls",  # even in a stream a call comes in one piece, with its arguments as an object
    "tools-demanded",  # a history of calls is refused unless the request has tools
    "result-errors",  # a result can be marked as an error
    "images",  # images in user messages
    "result-images",  # images in results
    "custom-tools",  # tools with free-text input
    "hosted-tools",  # tools that the server runs
    "system-items",  # a system message can stand anywhere in the history
    "developer",  # the developer role
    "phase",  # messages marked as commentary or final answer
    "named-choice",  # `tool_choice` can name a tool
    "allowed-tools",  # `tool_choice` can list the allowed tools
    "parallel-flag",  # parallel calls can be turned off
    "stop-sequences",  # texts at which the model stops
    "response-schema",  # a JSON Schema for the reply's text
    "reasoning-effort",  # how hard the model is to reason
    "stop-reasons",  # a reply says whether it was cut by the token limit
    "cached-usage",  # usage counts cached tokens
    "reasoning-usage",  # usage counts reasoning tokens
    "websocket",  # turns can go over a WebSocket
    "conversations",  # a conversation object can hold the history
    "compaction",  # a history can be compacted
    "mcp",  # the server calls tools on an MCP server
    "mcp-approval",  # such a call can wait for the client's approval
    "mcp-headers",  # the client can give headers for that server
    "template",  # the model gets a prompt that a chat template rendered, and is bound only by a constraint
]

# A vendor's name. A type checker cannot read the registry. At run time, stored files are checked against the names.
if typing.TYPE_CHECKING:
    Vendor = str
else:
    Vendor = Literal[VENDOR_NAMES]

Carries = Literal["text", "reasoning", "arguments", "tokens"]
PAIRING_FLAWS = frozenset({"unknown-call", "empty-call", "missing-result", "repeated-result", "late-result"})
Action = Literal["fetch", "list", "delete", "cancel"]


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
    """A request ready to send. `path` is relative to its protocol's root."""

    method: str
    path: str
    body: Object | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    socket: int | None = None  # which of a case's WebSockets carries it
    at_root: bool = False  # `path` is relative to the server, as that of `/health` is


@dataclass(frozen=True, slots=True)
class Frame:
    """One event of a stream to be written. A string, such as `[DONE]`, is written as it is."""

    data: Object | str
    event: str | None = None
    carries: Carries | None = None  # set on deltas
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

    @classmethod
    def of(cls, failure: Failure) -> Refusal:
        refusal = cls(failure.message)
        refusal.failure = failure
        return refusal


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
    lists_output: bool = False  # whether "list" shows the reply's own output after its input
    # The request for an action on an id. For "list" also: the page size and the cursor.
    write: Callable[[Action, str, int | None, str | None], Outgoing]
    route: Callable[[str, str], tuple[Action, str] | None]  # from a method and a path
    write_page: Callable[[str, Sequence[Item], Mapping[str, str]], Object] = lambda *_: {}  # id, all items, the query
    read_page: Callable[[Json], Page] = lambda _body: Page(())
    write_fetched: Callable[[Reply, Request], Object] | None = None  # where it is more than the reply as it was given
    write_deleted: Callable[[str], Object | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Spellings:
    """Readers of single wire objects, for those that a scenario spells out. The first two may raise Refusal."""

    tool: Callable[[Object], Tool]
    input: Callable[[Object], Sequence[Item]]  # an entry of a history
    output: Callable[[Object], Sequence[Item]]  # an entry of a reply
    instructions_field: str | None = None  # of a request, where its instructions may be parts with details


@dataclass(frozen=True, slots=True, kw_only=True)
class CallSignatures:
    """Of a vendor that signs the first call of a reply."""

    new: Callable[[], str]
    placeholders: frozenset[str]  # what it takes from a client that has no signature
    are_demanded_by: Callable[[str], bool]  # whether a model refuses a call that has none


@dataclass(frozen=True, slots=True, kw_only=True)
class SchemaSubset:
    """Of a vendor that takes tools in a subset of JSON Schema."""

    evened: Callable[[Json], Object]  # one spelling for all that a translation may rewrite without a loss
    narrowed: Callable[[Object], Object]  # of that, what any translation into the subset still says


@dataclass(frozen=True, slots=True, repr=False)
class SigningKey:
    region: str
    key_id: str
    secret: str
    token: str | None = None


def bearer(key: str) -> dict[str, str]:
    return {"authorization": f"Bearer {key}"}


@dataclass(frozen=True, slots=True, kw_only=True)
class ClientSide:
    """What a client does: it writes requests and reads replies. The readers never raise."""

    write_request: Callable[[Request], Outgoing]
    read_reply: Callable[[Json, Request], Reading]
    read_stream: Callable[[Request], StreamReader]
    check_error: Callable[[Json], Sequence[Breach]]  # the form of an HTTP error's body
    key_headers: Callable[[str], dict[str, str]] = bearer
    # Gives all headers for one request, in place of a key.
    sign: Callable[[SigningKey, Exchange], dict[str, str]] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ModelSide:
    """What a model's API does, and so the mock: it reads requests and writes replies."""

    # From a path and a body. It raises Refusal for what is malformed, and reads all that a vendor accepts.
    read_request: Callable[[str, Json], Request]
    new_id: Callable[[Literal["reply", "call"], Request], str]
    write_reply: Callable[[Reply, Request, Delivery], Object]
    write_stream: Callable[[Reply, Request, Delivery], list[Frame]]
    write_error: Callable[[Failure], Object]
    write_stream_error: Callable[[Failure, Sequence[Frame]], list[Frame]]  # follows the frames sent so far
    error_headers: Callable[[Failure], dict[str, str]] = lambda _failure: {}
    side_route: Callable[[str], Object | None] = lambda _path: None  # answers a path that is no turn's
    # Gives stored items the ids that they go by on the wire. Called once, before a reply is written.
    name_items: Callable[[Sequence[Item]], tuple[Item, ...]] = tuple
    unknown_parent: Callable[[str], Refusal] | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Validation:
    """Which well-formed requests a protocol's vendors refuse. The mock and the judge both go by it."""

    # These two raise Refusal where the vendor would. The first is given all the tools that a request offers.
    check_tools: Callable[[Sequence[Tool], ToolChoice | None], None]
    check_history: Callable[[Sequence[Item]], None]
    overlooks: frozenset[str] = frozenset()  # the flaws of a turn that its vendor does not refuse
    only_counts_calls: Callable[[str], bool] = lambda _names: False  # from a URL and a model: ids need not pair there
    refusals: Path  # what each vendor refuses beyond the checks above; see `vendors.py`
    vendor_checks: Mapping[str, Finder] = field(default_factory=dict)  # the protocol's own functions for that file
    other_vendors: frozenset[Vendor] = frozenset()  # who else serves the protocol, in a dialect


@dataclass(frozen=True, slots=True, kw_only=True)
class FieldNames:
    """Names of JSON fields, for code that looks at traffic without reading it as a turn."""

    turn: frozenset[str]  # a turn's request has one of these, unlike that of another API on the same path
    content: frozenset[str] = frozenset()  # these hold the user's own data, as `tools` and those in `turn` do
    ids: frozenset[str] = frozenset()  # these hold ids, beyond the usual names
    parent: str = ""  # this names the stored reply that a request continues
    own: frozenset[str]  # no other protocol has these in its replies
    echoed: tuple[str, ...] = ()  # a reply repeats these from its request


@dataclass(frozen=True, slots=True, kw_only=True)
class Extensions:
    """What only some protocols have."""

    storage: Storage | None = None
    conversations: Conversations | None = None
    socket: SocketFrames | None = None
    tool_servers: ToolServerForms | None = None
    spellings: Spellings | None = None
    samples: str = ""  # the folder of built-in scenarios that spell out its kinds of tool and item
    call_signatures: CallSignatures | None = None
    schema_subset: SchemaSubset | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Protocol:
    name: str
    title: str
    vendor: Vendor  # whose protocol it is
    # What it can say.
    features: frozenset[Feature]
    choices: frozenset[str] = frozenset({"auto", "none", "required", "named"})  # the modes of a tool choice
    may_repeat_ids: bool = False  # some of its servers count call ids from zero in every turn
    cache_reads_spelling: bool = True  # its prompt cache tells call ids apart, and the orders of keys in JSON
    kinds: Kinds = field(default_factory=Kinds)  # how to compare what the neutral items do not hold
    # Its paths and its framing.
    root: str = "/v1"  # what stands between the host and a request's path
    serves: Callable[[str], bool]  # whether a POST to this path, with any prefix, is a turn
    own_path: Callable[[str], str] = lambda path: "/" + f"{path}/".rpartition("/v1/")[2].strip("/")  # less any prefix
    route_of_reply: Callable[[Object], str | None]  # a turn's path, if a reply or an event has this protocol's form
    framings: tuple[Framing, ...] = (SSE,)
    # Its parts.
    client_side: ClientSide
    model_side: ModelSide
    validation: Validation
    field_names: FieldNames
    extensions: Extensions = field(default_factory=Extensions)

    def framing_of(self, body: bytes, *, asked: bool = True) -> Framing | None:
        """The framing of a reply, if it is a stream. `asked` is whether the request asked for one."""
        return next((framing for framing in self.framings if framing.holds(body, asked)), None)

    def framing_for(self, url: str) -> Framing:
        return next(framing for framing in self.framings if framing.is_asked_for(url))
