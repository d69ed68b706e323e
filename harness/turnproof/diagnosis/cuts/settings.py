"""Cuts in a request's options, and in how the model's server answers."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from functools import partial
from typing import Any

from turnproof.conversation import Options, ToolChoice
from turnproof.diagnosis.cuts.base import Cut
from turnproof.diagnosis.cuts.values import simpler_texts
from turnproof.diagnosis.sketch import Sketch
from turnproof.jsonio import Json, Object, without_key
from turnproof.scenario.model import Turn, Upstream

_Changes = dict[str, Any]  # keywords for `replace`

_OPTIONS = [each.name for each in fields(Options) if each.name != "tool_choice"]


def cuts(sketch: Sketch) -> Iterator[Cut]:
    """A setting goes from all turns at once."""
    seen: set[str] = set()
    for turn in sketch.turns:
        for condition, _ in _settings_of(turn, sketch):
            if condition not in seen:
                seen.add(condition)
                yield Cut(condition, turn.number, partial(_without_everywhere, sketch, condition))


def _without_everywhere(sketch: Sketch, unwanted: str) -> Sketch:
    def edit(turn: Turn) -> Turn:
        for condition, changes in _settings_of(turn, sketch):
            if condition == unwanted:
                return replace(turn, **changes)
        return turn

    return sketch.with_turns(edit)


def _settings_of(turn: Turn, sketch: Sketch) -> Iterator[tuple[str, _Changes]]:
    """Each condition of the turn, with the changes that take it away."""
    if turn.instructions is not None:
        yield "instructions", {"instructions": None}
        for condition, text in simpler_texts(turn.instructions):
            yield condition, {"instructions": text}
    yield from _neutral_options(turn.options)
    yield from _raw_options(turn, nested=sketch.protocol.kinds.names("nested"))
    yield from _raw_reply_fields(turn)
    if turn.usage and turn.usage.cached:
        yield "cached tokens", {"usage": replace(turn.usage, cached=0)}
    if turn.usage and turn.usage.reasoning:
        yield "reasoning tokens", {"usage": replace(turn.usage, reasoning=0)}
    if turn.usage:
        yield "usage details", {"usage": None}
    if fault := _condition_of(turn.upstream):
        yield fault, {"upstream": Upstream()}


def _neutral_options(options: Options) -> Iterator[tuple[str, _Changes]]:
    if options.tool_choice:
        yield f"tool_choice: {_name_of(options.tool_choice)}", {"options": replace(options, tool_choice=None)}
    for name in _OPTIONS:
        if getattr(options, name) is not None:
            cleared: _Changes = {name: None}
            yield f"setting: {name}", {"options": replace(options, **cleared)}


def _raw_options(turn: Turn, nested: frozenset[str]) -> Iterator[tuple[str, _Changes]]:
    """The fields that the scenario adds to the request's body. A sketch has them for its own protocol alone."""
    for protocol, body in turn.raw.items():
        for name, rest in _without_each_field(body, nested):
            yield f"option: {name}", {"raw": _with_entry({}, protocol, rest)}


def _raw_reply_fields(turn: Turn) -> Iterator[tuple[str, _Changes]]:
    for protocol, body in turn.raw_reply.items():
        of_other_protocols = without_key(turn.raw_reply, protocol)
        for name, rest in _without_each_field(body):
            yield f"reply field: {name}", {"raw_reply": _with_entry(of_other_protocols, protocol, rest)}


def _name_of(choice: ToolChoice) -> str:
    return "allowed tools" if choice.names and choice.mode != "named" else choice.mode


def _without_each_field(body: Mapping[str, Json], nested: frozenset[str] = frozenset()) -> Iterator[tuple[str, Object]]:
    """Each field's name, with the body without it. The fields within a `nested` one go one by one."""
    for key, value in body.items():
        others = without_key(body, key)
        if key in nested and isinstance(value, dict) and value:
            for inner_key, rest in _without_each_field(value):
                yield f"{key}.{inner_key}", _with_entry(others, key, rest)
        else:
            yield key, others


def _with_entry(mapping: Object, key: str, value: Object) -> Object:
    """An empty value is left out."""
    return {**mapping, key: value} if value else mapping


def _condition_of(upstream: Upstream) -> str | None:
    if upstream.status:
        return f"upstream status: {upstream.status}"
    if upstream.slow:
        return f"slow reply: {upstream.slow}"
    if upstream.fault == "token-limit":
        return "token limit"
    if upstream.fault == "gives-up":
        return "model gives up"
    if upstream.fault:
        return f"upstream failure: {upstream.fault}"
    return None
