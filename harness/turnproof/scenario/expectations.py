"""A turn's `expect` block, and whether a real model did what the scenario needs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from turnproof.conversation import Call, Item, Reasoning, Reply, carried, kind_of
from turnproof.jsonio import differences, parse_or_none, quote, same_text
from turnproof.scenario.model import Expect, Turn, is_malformed

_STATUS = {"calls": "needs-tool-output", "end": "complete", "limit": "cut-off"}
_TYPES = {"assistant": "say", "call": "call", "reasoning": "think"}


def unmet(expect: Expect, reply: Reply) -> Iterator[str]:
    """A sentence for each assertion that the reply does not meet."""
    status = _STATUS.get(reply.stop or "", "something else")
    if expect.status not in (None, status):
        yield f"The turn's status is {status}, not {expect.status}."
    types = _item_types(reply, wants_reasoning="think" in (expect.items or ()))
    if expect.items is not None and _neighbours_joined(expect.items) != _neighbours_joined(types):
        yield f"The items are [{', '.join(types)}], not [{', '.join(expect.items)}]."
    if expect.text is not None and reply.text.strip() != expect.text.strip():
        yield f"The text is {quote(reply.text)}, not {quote(expect.text)}."
    if expect.contains is not None and expect.contains.casefold() not in reply.text.casefold():
        yield f"The text {quote(reply.text)} does not contain {quote(expect.contains)}."
    if expect.calls is None:
        return
    if [name for name, _ in expect.calls] != [call.name for call in reply.calls]:
        yield f"The calls are {_names(reply.calls)}, not to [{', '.join(name for name, _ in expect.calls)}]."
        return
    for (name, arguments), call in zip(expect.calls, reply.calls, strict=True):
        if arguments is not None and any(differences(arguments, parse_or_none(call.arguments))):
            yield f"The arguments of `{name}` are {call.arguments[:160]}, not {quote(arguments)}."


def _item_types(reply: Reply, *, wants_reasoning: bool) -> list[str]:
    """In the words of `expect.items`. Some vendors add a bare signature to any reply, so it counts only if wanted."""
    types = []
    for item in carried(reply):
        if isinstance(item, Reasoning) and not (item.text.strip() or (wants_reasoning and item.signature)):
            continue
        if kind_of(item) in _TYPES:
            types.append(_TYPES[kind_of(item)])
    return types


def _neighbours_joined(types: Sequence[str]) -> list[str]:
    """Neighbouring texts may be merged or split on the way, and so may reasoning. Calls may not."""
    joined: list[str] = []
    for kind in types:
        if kind == "call" or not joined or kind != joined[-1]:
            joined.append(kind)
    return joined


def departure(turn: Turn, reply: Reply, limit: int | None) -> str | None:
    """How a real model's finished reply departs from what the case needs, if it does."""
    spent = bool(limit and reply.usage and reply.usage.output >= limit)
    if turn.upstream.fault == "token-limit":
        return None if spent or reply.stop == "limit" else "The model finished before the token limit."
    if reply.stop in ("limit", "other") or spent:
        return "The model did not finish within its token limit."
    if not turn.malformed and any(map(is_malformed, reply.calls)):
        return "The model gave arguments that are not a JSON object."
    if turn.output is not None and (difference := _difference_from_output(turn, turn.output, reply)):
        return difference
    return next(unmet(turn.expect, reply), None)


def _difference_from_output(turn: Turn, output: Sequence[Item], reply: Reply) -> str | None:
    if Counter(call.name for call in turn.calls) != Counter(call.name for call in reply.calls):
        return f"The model made calls {_names(reply.calls)}, and the case needs them {_names(turn.calls)}."
    missing = set(map(type, output)) - set(map(type, carried(reply)))
    if turn.parent is not None:  # vendors' models reason about a question, and seldom about a result
        missing.discard(Reasoning)
    if missing:
        return f"The model gave no {'reasoning' if Reasoning in missing else 'text'}."
    if turn.expect.exact or turn.malformed:
        for call in turn.calls:
            if not any(same_text(call.arguments, given.arguments) for given in reply.calls):
                return f"The model did not give `{call.name}` the arguments that the case needs."
    return None


def _names(calls: Sequence[Call]) -> str:
    return f"to [{', '.join(call.name for call in calls)}]"
