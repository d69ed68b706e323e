"""Cuts in a request's options, and in how the model's server answers."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from functools import partial
from typing import Any

from turnproof.conversation import Options, ToolChoice
from turnproof.diagnosis.cuts.base import Cut
from turnproof.diagnosis.sketch import Sketch
from turnproof.jsonio import Json, Object
from turnproof.scenario.model import Turn, Upstream

_OPTIONS = [each.name for each in fields(Options) if each.name != "tool_choice"]


def cuts(sketch: Sketch) -> Iterator[Cut]:
    """A setting goes from all turns at once."""
    turns, seen = sketch.turns, set[str]()
    for turn in turns:
        for condition, _ in _simpler_turns(turn, sketch):
            if condition not in seen:
                seen.add(condition)
                yield Cut(condition, turn.number, partial(_without_everywhere, sketch, condition))


def _without_everywhere(sketch: Sketch, unwanted: str) -> Sketch:
    def edit(turn: Turn) -> Turn:
        for condition, changes in _simpler_turns(turn, sketch):
            if condition == unwanted:
                return replace(turn, **changes)
        return turn

    return sketch.with_turns(edit)


def _simpler_turns(turn: Turn, sketch: Sketch) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each condition, with the fields that the turn has without it."""
    if turn.instructions is not None:
        yield "instructions", {"instructions": None}
    options = turn.options
    if options.tool_choice:
        yield f"tool_choice: {_name_of(options.tool_choice)}", {"options": replace(options, tool_choice=None)}
    for name in _OPTIONS:
        if getattr(options, name) is not None:
            cleared: dict[str, Any] = {name: None}
            yield f"setting: {name}", {"options": replace(options, **cleared)}
    nested = sketch.protocol.kinds.names("nested")
    for protocol, body in turn.raw.items():
        for name, rest in _without_each_field(body, nested):
            yield f"option: {name}", {"raw": {protocol: rest} if rest else {}}
    for protocol, body in turn.raw_reply.items():
        for name, rest in _without_each_field(body, frozenset()):
            others = {key: value for key, value in turn.raw_reply.items() if key != protocol}
            yield f"reply field: {name}", {"raw_reply": others | {protocol: rest} if rest else others}
    if turn.usage:
        yield "usage details", {"usage": None}
    if condition := _condition_of(turn.upstream):
        yield condition, {"upstream": Upstream()}


def _name_of(choice: ToolChoice) -> str:
    return "allowed tools" if choice.names and choice.mode != "named" else choice.mode


def _without_each_field(body: Mapping[str, Json], nested: frozenset[str]) -> Iterator[tuple[str, Object]]:
    for key, value in body.items():
        others = {name: each for name, each in body.items() if name != key}
        if key in nested and isinstance(value, dict) and value:
            for inner, rest in _without_each_field(value, frozenset()):
                yield f"{key}.{inner}", others | {key: rest} if rest else others
        else:
            yield key, others


def _condition_of(upstream: Upstream) -> str | None:
    if upstream.status:
        return f"upstream status: {upstream.status}"
    if upstream.slow:
        return f"slow reply: {upstream.slow}"
    if upstream.fault == "token-limit":
        return "token limit"
    if upstream.fault == "gives-up":
        return "model gives up"
    return f"upstream failure: {upstream.fault}" if upstream.fault else None
