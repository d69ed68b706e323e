"""A draft: a generated conversation, before it is written as a scenario.

Any draft can be written as a conversation that the vendors accept, since the writer leaves out whatever does not fit.
The default of each field is its simplest value.
"""

from __future__ import annotations

from dataclasses import dataclass
from string import ascii_lowercase
from typing import Literal

from turnproof import protocols
from turnproof.jsonio import Json
from turnproof.scenario.features import ACTIONS, PROTOCOL_FEATURES
from turnproof.scenario.model import Fault
from turnproof.target.model import Target

# Awkward pieces, which follow a plain and unique start such as "Answer 2."
Pieces = tuple[str, ...]
Form = Literal["typed", "described", "enum", "const", "nullable", "any-of", "ref", "untyped"]
Choice = Literal["auto", "none", "required", "named", "allowed"]
Flaw = Literal["unknown-call", "empty-call", "missing-result", "unknown-parent"]
MODEL_API = "model-api"  # a target lacks this if its mock is behind an engine


@dataclass(frozen=True, slots=True)
class TargetApi:
    """One protocol on one route of the target."""

    route: str | None
    protocol: str
    lacks: frozenset[str] = frozenset()  # features that the protocol cannot express, or the target declares absent

    def has(self, *features: str) -> bool:
        return self.lacks.isdisjoint(features)


def apis_of(target: Target) -> list[TargetApi]:
    apis = []
    for route in target.routes:
        for protocol in route.protocols:
            lacks = route.unsupported | _lacked_by_protocol(protocol)
            if target.has_engine:
                lacks |= {MODEL_API}
            apis.append(TargetApi(route.name, protocol, lacks))
    return apis


def unique_text(start: str, number: int, pieces: Pieces = (), place: int = 0) -> str:
    """Such as "Answer 2b." No text is part of another, so that each finding names one item."""
    letter = ascii_lowercase[place] if place else ""
    return f"{start} {number}{letter}.{''.join(pieces)}"


def _lacked_by_protocol(name: str) -> frozenset[str]:
    protocol = protocols.by_name(name)
    actions = protocol.extensions.storage.actions if protocol.extensions.storage else frozenset()
    # Mistral's models take no message right after a result.
    refused = {"result-with-message"} if protocol.vendor == "mistral" else set()
    choices = {f"choice-{mode}" for mode in ("none", "required") if mode not in protocol.choices}
    return (
        (PROTOCOL_FEATURES - protocol.features)
        | (ACTIONS - actions)
        | refused
        | choices
        | protocol.validation.overlooks
    )


@dataclass(frozen=True, slots=True)
class Argument:
    name: str = "job"
    value: Json = 1
    form: Form = "typed"  # how the tool's schema describes the value


@dataclass(frozen=True, slots=True)
class Say:
    pieces: Pieces = ()
    phased: bool = False


@dataclass(frozen=True, slots=True)
class Think:
    pieces: Pieces = ()
    encrypted: bool = False


@dataclass(frozen=True, slots=True)
class ToolUse:
    """A call, with its result. A tool's schema is made to fit all its uses, and its kind follows the first."""

    tool: str = "lookup"
    kind: Literal["function", "strict", "custom"] = "function"
    description: Pieces = ()
    arguments: tuple[Argument, ...] = ()
    result: Pieces = ()
    whole_result: str | None = None  # in place of the usual start and the pieces
    error: bool = False
    image: bool = False
    rank: int = 0  # results are sent in this order


@dataclass(frozen=True, slots=True)
class TurnDraft:
    back: int = 0  # how many turns to skip on the way up to the parent; past the first, a new conversation starts
    users: tuple[Pieces, ...] = ()  # a turn that has no results gets one user message anyway
    image: bool = False
    system: Pieces | None = None
    developer: Pieces | None = None
    instructions: Pieces | None = None
    output: tuple[Say | Think | ToolUse, ...] = ()
    store: bool | None = None
    choice: Choice | None = None
    parallel: bool | None = None
    sampling: tuple[str, float] | None = None
    max_output_tokens: int | None = None
    flaw: Flaw | None = None
    upstream: int | Fault | None = None  # a status or a fault
    storage_step: Literal["fetch", "list"] | None = None
    served: tuple[tuple[ToolUse, ...], ...] = ()  # the calls to an MCP server, in each pass before the last
    copies: int = 1  # with more, the turn is played as that many branches at once, which nothing continues
    sample: int | None = None  # which sample of an unusual kind comes before the turn; a draft takes only its first


@dataclass(frozen=True, slots=True)
class Draft:
    api: TargetApi
    steps: tuple[TurnDraft, ...]
    instructions: Pieces | None = None
    spare_tool: bool = False
    delivery: str = "default"
    with_ids: bool = False
    stream: bool = False
    chained: bool = False
