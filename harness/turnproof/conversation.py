"""Neutral items: what a conversation holds, whichever protocol carried it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Role = Literal["system", "developer", "user", "assistant"]

# Why a reply ended: the model is done, wants tool output, ran out of tokens, failed, or something else.
Stop = Literal["end", "calls", "limit", "failed", "other"]


@dataclass(frozen=True, slots=True, kw_only=True)
class _Placed:
    """Where an item stood on the wire. None of this is part of its meaning."""

    id: str | None = field(default=None, compare=False)
    # Items of one wire message share a number. None in a protocol whose history is a flat list.
    group: int | None = field(default=None, compare=False)
    # The wire object that the item was read from, for a client that sends it back as it came.
    raw: Mapping[str, Any] | None = field(default=None, compare=False, repr=False)
    # The wire message around that object, in a protocol whose messages hold several items.
    message: Mapping[str, Any] | None = field(default=None, compare=False, repr=False)
    # The protocol that writes `entry` as it is, where a scenario spells the item out.
    raw_protocol: str | None = field(default=None, compare=False, repr=False)
    # Its texts, if it came in several parts. A gateway may put white space between them.
    parts: tuple[str, ...] = field(default=(), compare=False, repr=False)

    @property
    def entry(self) -> Mapping[str, Any] | None:
        """The entry of a history or a reply that it was read from."""
        return self.message or self.raw


@dataclass(frozen=True, slots=True)
class Message(_Placed):
    role: Role
    text: str
    images: tuple[str, ...] = ()  # URLs; inline images as `data:` URLs
    phase: str | None = None


@dataclass(frozen=True, slots=True)
class Reasoning(_Placed):
    text: str
    signature: str = ""  # the opaque part that a vendor wants back: a signature, or encrypted content


@dataclass(frozen=True, slots=True)
class Call(_Placed):
    call_id: str
    name: str
    arguments: str  # JSON text, or free text for a custom tool
    custom: bool = False
    namespace: str = ""
    # The opaque part that a vendor wants back on the call itself. It has a check of its own.
    signature: str = field(default="", compare=False, repr=False, kw_only=True)
    # Its result may come in any later turn. On the wire that is a detail, and is judged as one.
    is_async: bool = field(default=False, compare=False, repr=False, kw_only=True)

    @property
    def full_name(self) -> tuple[str, str]:
        """Its namespace and its name. Codex takes a call without a namespace as one to a tool of `functions`."""
        return self.namespace or "functions", self.name


@dataclass(frozen=True, slots=True)
class Result(_Placed):
    call_id: str
    output: str
    error: bool = False
    images: tuple[str, ...] = ()
    custom: bool = False
    # What else it may stand for, where the wire has an object, which may or may not wrap the output.
    other_outputs: tuple[str, ...] = field(default=(), compare=False, repr=False, kw_only=True)
    # Its tool, for a protocol that wants the name even where the server holds the call.
    name: str = field(default="", compare=False, repr=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Unknown(_Placed):
    """An item of a type that has no class here. These are legal, and are compared as data."""

    type: str
    tools: tuple[Tool, ...] = field(default=(), compare=False)  # those that it brings into the conversation


Item = Message | Reasoning | Call | Result | Unknown
_WITH_TEXT = (Message, Reasoning)  # a tuple, since `Message | Reasoning` is built anew on each of very many calls


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str = ""
    parameters: Mapping[str, Any] | None = None
    strict: bool | None = None
    # "function", "custom" (free-text input), or any other type that the wire has.
    kind: str = "function"
    namespace: str = field(default="", repr=False)
    members: tuple[Tool, ...] = field(default=(), repr=False)  # of a namespace
    raw: Mapping[str, Any] | None = field(default=None, compare=False, repr=False)
    raw_protocol: str | None = field(default=None, compare=False, repr=False)  # the protocol that writes `raw` as it is

    @property
    def is_plain(self) -> bool:
        """Whether the client describes it in full. The vendor defines any other kind."""
        return self.kind in ("function", "custom")


@dataclass(frozen=True, slots=True)
class ToolChoice:
    mode: Literal["auto", "none", "required", "named"]
    names: tuple[str, ...] = ()  # the named tool, or the allowed tools under "auto" and "required"


@dataclass(frozen=True, slots=True)
class Options:
    """What a request asks for besides its history. None means that the request does not say."""

    tool_choice: ToolChoice | None = None
    parallel_tool_calls: bool | None = None
    max_output_tokens: int | None = None
    temperature: float | None = None
    top_p: float | None = None
    store: bool | None = None
    stop: tuple[str, ...] | None = None
    response_schema: Mapping[str, Any] | None = None  # the JSON Schema that the reply's text has to fit
    reasoning_effort: str | None = None


@dataclass(frozen=True, slots=True)
class Parent:
    """The stored reply that a request continues."""

    id: str
    # The parent's last item, given when the parent already has a child. A protocol whose id names a whole
    # conversation needs it to branch.
    entry: str | None = None


@dataclass(frozen=True, slots=True)
class Request:
    model: str
    items: tuple[Item, ...]
    instructions: str | None = None
    tools: tuple[Tool, ...] = ()
    options: Options = Options()
    stream: bool = False
    parent: Parent | None = None
    conversation: str | None = None  # the conversation object that holds the history, in place of a parent
    generate: bool = True  # False: the items are only to be kept
    compact: bool = False  # the reply is a shorter history to go on from
    wants_reasoning: bool = False
    wants_usage: bool = True  # False only where a stream carries usage on request, and it was not asked for
    verbatim: bool = False  # earlier output goes back as it came, item ids included
    flavour: str | None = None  # a vendor's dialect of the protocol, such as "mistral"
    instruction_parts: tuple[str, ...] = field(default=(), compare=False)  # if the instructions came in several
    raw_choice: Mapping[str, Any] | None = field(default=None, compare=False)  # as it came, for a reply to repeat

    @property
    def offered(self) -> tuple[Tool, ...]:
        return offered(self.tools, self.items)

    @property
    def continues(self) -> bool:
        """Whether the server holds the history before `items`."""
        return bool(self.parent or self.conversation)


@dataclass(frozen=True, slots=True)
class Usage:
    input: int = 0  # all input tokens, cached ones included
    output: int = 0  # all output tokens, reasoning included
    cached: int = 0
    reasoning: int = 0

    @property
    def total(self) -> int:
        return self.input + self.output

    def __add__(self, other: Usage) -> Usage:
        return Usage(
            self.input + other.input,
            self.output + other.output,
            self.cached + other.cached,
            self.reasoning + other.reasoning,
        )


@dataclass(frozen=True, slots=True)
class Failure:
    """An error, as a server tells it."""

    message: str
    status: int | None = None  # None for an error inside a reply whose HTTP status is a success
    code: str | None = None
    param: str | None = None
    # Of the mock's own refusals: which check it is, the id or value at fault, and the vendor's type of error.
    kind: str = field(default="", compare=False)
    subject: str = field(default="", compare=False)
    type: str | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Reply:
    id: str = ""
    items: tuple[Item, ...] = ()
    stop: Stop | None = None  # None: the reply never said that it was over
    usage: Usage | None = None
    failure: Failure | None = None
    parent: str | None = None  # the parent that the reply names, where the protocol has such a field
    extra: Mapping[str, Any] = field(default_factory=dict)  # further fields to write, in the protocol's own form

    @property
    def calls(self) -> tuple[Call, ...]:
        return tuple(item for item in self.items if isinstance(item, Call))

    @property
    def text(self) -> str:
        return "".join(item.text for item in self.items if isinstance(item, Message))

    @property
    def finished(self) -> bool:
        """Whether the reply came to an end and reported no failure."""
        return self.stop not in (None, "failed") and self.failure is None


def offered(tools: Iterable[Tool], history: Iterable[Item]) -> tuple[Tool, ...]:
    """All that the model may call: also the members of namespaces, and the tools that the history brings."""
    declared = list(tools)
    for item in history:
        if isinstance(item, Unknown):
            declared += item.tools
    callable_tools: list[Tool] = []
    for tool in declared:
        callable_tools += tool.members or [tool]
    return tuple(callable_tools)


def is_system(item: Item) -> bool:
    return isinstance(item, Message) and item.role in ("system", "developer")


def from_model(item: Item) -> bool:
    return isinstance(item, Call | Reasoning) or (isinstance(item, Message) and item.role == "assistant")


def kind_of(item: Item) -> str:
    """The word for an item in scenarios and findings."""
    if isinstance(item, Message):
        return item.role
    return item.type if isinstance(item, Unknown) else type(item).__name__.lower()


def words_of(item: Item) -> str:
    """An item's text, arguments or output."""
    if isinstance(item, _WITH_TEXT):
        return item.text
    if isinstance(item, Call):
        return item.arguments
    return item.output if isinstance(item, Result) else ""


def carried(reply: Reply, *, unknown: bool = False) -> tuple[Item, ...]:
    """The items of a reply that a client sends back when it resends the history. Some send `unknown` ones too."""

    def goes_back(item: Item) -> bool:
        if isinstance(item, Message):
            return bool(item.text.strip())
        if isinstance(item, Reasoning):
            return bool(item.text or item.signature)
        if isinstance(item, Unknown):
            return unknown
        return isinstance(item, Call)

    return tuple(filter(goes_back, reply.items))
