"""The fields that a target file adds to every request body. They give way to the options that a scenario sets."""

from __future__ import annotations

from dataclasses import fields

from turnproof.conversation import Options
from turnproof.jsonio import Json, Object, as_int
from turnproof.transcript.facts import TargetFacts

_OUTPUT_LIMITS = ("max_output_tokens", "max_completion_tokens", "max_tokens")
# The fields that stand for an option in any protocol, where they are not just its name.
_FIELDS_OF_OPTION = {
    "max_output_tokens": _OUTPUT_LIMITS,
    "stop": ("stop_sequences",),
    "response_schema": ("response_format", "format"),
    "reasoning_effort": ("effort",),
}


def default_output_limit(facts: TargetFacts) -> int | None:
    """For a turn that sets none. None if the target's own fields have a limit."""
    if any(facts.body.get(name) for name in _OUTPUT_LIMITS):
        return None
    return facts.max_output_tokens


def target_fields(facts: TargetFacts, options: Options, body: Object, *, reasoning: bool) -> Object:
    """What to merge into `body`, which is the request of a turn with these options."""
    if not reasoning:
        return _without_options(facts.body, options)
    kept = _without_options({**facts.body, **facts.reasoning_body}, options)
    for name in _OUTPUT_LIMITS:
        limit = as_int(kept.get(name)) or 0
        if 0 < limit < body.get(name, 0):  # the protocol's own limit leaves room for reasoning
            del kept[name]
    return kept


def _without_options(given: Object, options: Options) -> Object:
    """The fields without those, at any depth, that stand for an option which the scenario sets."""
    kept: Object = {}
    for name, value in given.items():
        kept[name] = _without_options(value, options) if isinstance(value, dict) else value
    if not kept:
        return kept
    for option in fields(options):
        value = getattr(options, option.name)
        if value is not None:
            _give_way(kept, option.name, value)
    return kept


def _give_way(kept: Object, option: str, value: Json) -> None:
    """A target with `max_tokens: null` and `max_completion_tokens: 100` says which name its server knows.

    The scenario's value then goes under that name. Otherwise the target's field is dropped.
    """
    kept.pop(option, None)
    names = [name for name in _FIELDS_OF_OPTION.get(option, ()) if name in kept]
    renames = any(kept[name] is None for name in names)
    for name in names:
        if kept[name] is None:
            continue
        del kept[name]
        if renames:
            kept[name] = value
