"""A loaded scenario. Calls and results carry stand-in ids here, which a run swaps for the server's."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from turnproof.conversation import Call, Item, Options, Result, Tool, Usage
from turnproof.jsonio import Json, Object, parse_or_none
from turnproof.protocols.base import Action
from turnproof.protocols.tool_servers import ToolServer

SIGNED = "!"  # the stand-in for the signature of reasoning
UNKNOWN_CALL = "?"  # the stand-in for a fresh, well-formed id that no call has

# What is wrong with a turn that may or must be refused.
Flaw = Literal[
    "unknown-call",
    "empty-call",
    "missing-result",
    "repeated-result",
    "late-result",
    "unknown-parent",
    "unstored-parent",
    "deleted-parent",
    "evicted-parent",
    "request",
]
Fault = Literal["error", "reset", "early-end", "token-limit", "gives-up"]  # how the model's reply breaks off
LoopEnd = Literal["model", "max_turns", "max_tokens"]


@dataclass(frozen=True, slots=True)
class Expect:
    rejected: bool | Literal["optional"] = False
    status: str | None = None
    items: tuple[str, ...] | None = None
    calls: tuple[tuple[str, Json], ...] | None = None  # each name, with its arguments or None for any
    text: str | None = None
    contains: str | None = None
    exact: bool = False
    ended_by: LoopEnd | None = None


@dataclass(frozen=True, slots=True)
class Upstream:
    """How the model misbehaves in a turn."""

    status: int | None = None
    fault: Fault | None = None
    where: Literal["text", "arguments"] = "text"
    slow: Literal["seen", "left"] | None = None

    @property
    def fails(self) -> bool:
        return self.status is not None or self.fault in ("error", "reset", "early-end")

    @property
    def cuts(self) -> bool:
        """Whether the reply ends half way, and the model's server tells of no failure."""
        return self.fault in ("token-limit", "gives-up")


@dataclass(frozen=True, slots=True)
class Loop:
    answers: Mapping[str, tuple[str, bool]]  # for each tool: its output, and whether that is an error
    then: tuple[tuple[Item, ...], ...] = ()  # the model's replies after the first
    max_turns: int = 10
    max_tokens: int | None = None

    def answer(self, call: Call) -> Result:
        output, error = self.answers.get(call.name, (f"There is no tool named {call.name}.", True))
        return Result(call.call_id, output, error, custom=call.custom)


@dataclass(frozen=True, slots=True)
class ToolRun:
    """A call of the model to a tool that the server runs, and what that tool returns."""

    call: Call
    server: str
    output: str = ""
    error: bool = False
    fault: Literal["slow", "reset"] | None = None
    # Whether the server has to run it in this turn, or why not.
    due: Literal["now", "awaits-approval", "denied", "forbidden"] = "now"


@dataclass(frozen=True, slots=True)
class Pass:
    """One reply of the model. A turn has several where the server runs tools in between."""

    items: tuple[Item, ...] = ()
    runs: tuple[ToolRun, ...] = ()


# A stretch of a history: a turn's number, with "inputs" for its own or "reply" for the reply that it goes on from.
StretchKey = tuple[int, str]
STREAM_FIELDS = ("stream", "stream_options")


@dataclass(frozen=True, slots=True)
class SentAs:
    """How a turn's request is spelt in one protocol. Its JSON has the placeholders of `placeholders.py`."""

    fields: Mapping[str, Json] = field(default_factory=dict)  # of the body, each in place of the usual one
    without: tuple[str, ...] = ()
    preamble: Json = None
    stretches: Mapping[StretchKey, Json] = field(default_factory=dict)  # these hold for the turns that follow too
    mode: str | None = None  # the only mode in which what it says of streaming holds
    stream: bool | None = None  # None: as the case has it
    history: str | None = None  # `chained`, `resent` or `conversation`. None: as the case has it.

    def in_mode(self, mode: str) -> SentAs:
        if self.mode in (None, mode):
            return self
        fields = {name: value for name, value in self.fields.items() if name not in STREAM_FIELDS}
        without = tuple(name for name in self.without if name not in STREAM_FIELDS)
        return replace(self, fields=fields, without=without, stream=None)


@dataclass(frozen=True, slots=True)
class Turn:
    number: int  # counted from 1, over all steps
    line: int = 0
    parent: int | None = None
    inputs: tuple[Item, ...] = ()
    output: tuple[Item, ...] | None = None  # None: the scenario leaves it to the model
    instructions: str | None = None
    tools: tuple[Tool, ...] = ()
    options: Options = field(default_factory=Options)
    raw: Mapping[str, Object] = field(default_factory=dict)
    usage: Usage | None = None
    upstream: Upstream = Upstream()
    expect: Expect = Expect()
    flaw: Flaw | None = None
    loop: Loop | None = None
    generate: bool = True
    given: bool = False  # a real client starts from it, as a history that it has stored
    racing: bool = False
    compact: bool = False
    raw_reply: Mapping[str, Object] = field(default_factory=dict)
    servers: tuple[ToolServer, ...] = ()
    passes: tuple[Pass, ...] = ()  # only with `servers`; `output` has the items of all of them
    approvals: tuple[ToolRun, ...] = ()  # the calls of the parent that this turn approves or denies
    sent_as: Mapping[str, SentAs] = field(default_factory=dict)  # by protocol
    once_refused: str = ""  # the error that a server gave for it, although it is valid

    @property
    def items(self) -> tuple[Item, ...]:
        """Its inputs, and then its output."""
        return (*self.inputs, *(self.output or ()))

    @property
    def runs(self) -> tuple[ToolRun, ...]:
        return tuple(run for each in self.passes for run in each.runs)

    @property
    def is_raw(self) -> bool:
        """Whether the scenario writes some of the request in a protocol's own form."""
        return bool(self.raw) or any(each.raw_protocol for each in self.inputs) or any(each.raw for each in self.tools)

    @property
    def open_ended(self) -> bool:
        """Whether a tool cannot or may not run, so that the server may end the turn as it sees fit."""
        cannot_run = any(run.due == "forbidden" or run.fault == "reset" for run in self.runs)
        return cannot_run or any(server.down for server in self.servers)

    @property
    def calls(self) -> tuple[Call, ...]:
        return tuple(item for item in self.output or () if isinstance(item, Call))

    @property
    def malformed(self) -> bool:
        """Whether the model gives arguments that are not a JSON object."""
        gives_up = self.upstream.fault == "gives-up" and self.upstream.where == "arguments"
        return gives_up or any(map(is_malformed, self.calls))

    @property
    def dead_end(self) -> bool:
        """Whether the turn is meant to leave nothing that could be continued."""
        broken = self.upstream.fails or self.upstream.fault is not None or self.upstream.slow == "left"
        return broken or self.open_ended or self.expect.rejected is True


@dataclass(frozen=True, slots=True)
class StorageStep:
    """A step that acts on a stored turn."""

    number: int
    line: int
    action: Action | Literal["remove"]
    of: int | None  # None: an id that the server never gave
    page_size: int | None = None
    gone: Literal["unknown", "unstored", "deleted"] | None = None  # why it should not be found


@dataclass(frozen=True, slots=True)
class Restart:
    number: int
    line: int


@dataclass(frozen=True, slots=True)
class Reconnect:
    number: int
    line: int


Step = Turn | StorageStep | Restart | Reconnect


@dataclass(frozen=True)
class Scenario:
    id: str
    path: Path
    title: str
    # The steps in the order of play. Those of one batch run at the same time.
    batches: tuple[tuple[Step, ...], ...]
    digest: str = ""  # changes when what is sent or expected does, and with nothing else
    text: str = ""  # of its file
    shared_texts: Mapping[str, str] = field(default_factory=dict)  # of the files that it takes tools from
    features: frozenset[str] = frozenset()  # those that its steps use
    tags: tuple[str, ...] = ()
    protocols: tuple[str, ...] = ()
    modes: tuple[str, ...] = ("stream", "plain")
    history: tuple[str, ...] = ()
    transports: tuple[str, ...] = ("http",)
    deliveries: tuple[str, ...] = ("default",)
    spellings: tuple[str, ...] = ()  # from `client_spellings.yaml`
    with_ids: bool = False
    by_reference: bool = False
    mock: Literal["lenient", "required"] | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    raw_protocol: str | None = None  # the one protocol that can send it, if it spells out a tool or an input
    resends_all: bool = False  # whether earlier output goes back as it came, with the items of any type
    packed: tuple[str, ...] | None = None  # the features that it was generated from, if it is a combined one

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for batch in self.batches for step in batch)

    @cached_property
    def turns(self) -> tuple[Turn, ...]:
        return tuple(step for step in self.steps if isinstance(step, Turn))

    @cached_property
    def details_by_protocol(self) -> dict[str, frozenset[str]]:
        """Its cases fill this in, since they all have the same."""
        return {}

    @cached_property
    def conditions_by_client(self) -> dict[tuple[str, str | None], dict[str, int]]:
        """By protocol and real client. Diagnosis fills this in."""
        return {}


def is_malformed(call: Call) -> bool:
    return not call.custom and not isinstance(parse_or_none(call.arguments), dict)
