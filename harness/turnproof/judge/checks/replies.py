"""Whether all that the model says reaches the client: its items, why it stopped, and its usage."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Reasoning, Reply, Usage, kind_of
from turnproof.judge.diff import Kind, compare, untouched
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.evidence import diff_lines, item_line, what_changed
from turnproof.protocols.base import Breach, Protocol
from turnproof.scenario.model import is_malformed

_NOUNS = {"call": "a call", "assistant": "text", "reasoning": "reasoning"}
_WORDING: dict[Kind, tuple[str, str]] = {
    "lost": ("reply.item-lost", "The model gave %s that did not reach the client."),
    "added": ("reply.item-added", "The client got %s that the model did not give."),
    "duplicated": ("reply.item-added", "The model gave %s that reached the client more than once."),
    "moved": ("reply.reordered", "The model gave %s that reached the client in another place."),
    "altered": ("reply.item-altered", "The model gave %s that reached the client in a changed form."),
    "exposed": ("reply.reasoning-exposed", "The model gave %s that reached the client as visible text."),
    "unsigned": ("reply.signature-lost", "The model gave %s that reached the client without its signature."),
}
STOPS = {
    "end": "is complete",
    "calls": "needs tool output",
    "limit": "hit the token limit",
    "other": "ended for another reason",
}


def item_breaches(said: Reply, got: Reply, client: Protocol, upstream: Protocol) -> list[Breach]:
    features = client.features & (upstream.features | {"custom-tools"})  # a custom call stays one for the client
    expected = [
        ExpectedItem(item, optional=isinstance(item, Reasoning) and not _fits(item, features)) for item in said.items
    ]
    arrived = got.items
    last = said.items[-1] if said.items else None
    if said.stop == "limit" and isinstance(last, Call) and is_malformed(last):
        # Half a call is of no use. What counts is that the client is told of the limit.
        expected = expected[:-1]
        arrived = arrived[:-1] if len(got.calls) == len(said.calls) and isinstance(arrived[-1], Call) else arrived
    if untouched(expected, arrived):
        return []
    diff = compare(expected, arrived, features)
    by_rule: dict[str, Breach] = {}
    for change in diff.changes:
        if change.kind not in _WORDING or (
            change.kind == "unsigned" and not (client is upstream and "signatures" in features)
        ):
            continue
        rule, sentence = _WORDING[change.kind]
        kind = kind_of(change.item)
        detail = what_changed(change) if change.kind == "altered" else ""
        message = f"{sentence % _NOUNS.get(kind, 'an item')} {detail}".strip()
        breach = Breach(rule, message, diff_lines(diff), "" if change.kind == "moved" else kind)
        if change.kind == "lost" and kind == "reasoning":
            breach = replace(breach, rule="reply.reasoning-dropped")
        elif change.kind in ("exposed", "unsigned") and change.actual:
            breach = replace(breach, evidence=(f"- {item_line(change.item)}", f"+ {item_line(change.actual)}"))
        by_rule.setdefault(breach.rule, breach)
    return list(by_rule.values())


def _fits(item: Reasoning, features: frozenset[str]) -> bool:
    return "reasoning" in features and bool(item.text or "signatures" in features)


def stop_breaches(said: Reply, got: Reply, client: Protocol, upstream: Protocol) -> Iterator[Breach]:
    if said.stop == got.stop or (said.stop == "limit" and "stop-reasons" not in client.features & upstream.features):
        return
    if said.stop != "limit" and bool(said.calls) != bool(got.calls):
        return  # the call that was lost or added is the cause
    message = f"The turn {STOPS[said.stop or 'other']}, and the client was told that it {STOPS[got.stop or 'other']}."
    yield Breach("reply.stop-wrong", message, tuple(map(item_line, got.items[-3:])), said.stop or "")


def usage_breaches(reported: Sequence[Usage], got: Usage | None, client: Protocol) -> Iterator[Breach]:
    """`reported` is the usage of each answer that the model gave to the turn. The client may get their sum."""
    said, got = reported[-1], got or Usage()
    lines = (f"model   {_spelt(said)}", f"client  {_spelt(got)}")
    if (got.input, got.output) not in [(usage.input, usage.output) for usage in (said, sum(reported, Usage()))]:
        yield Breach("reply.usage-altered", "The client got other token counts than the model reported.", lines)
    elif (got.cached < said.cached and "cached-usage" in client.features) or (
        got.reasoning < said.reasoning and "reasoning-usage" in client.features
    ):
        yield Breach("reply.usage-details-lost", "The counts of cached or reasoning tokens were lost.", lines)


def _spelt(usage: Usage) -> str:
    return f"{usage.input} in ({usage.cached} cached), {usage.output} out ({usage.reasoning} reasoning)"
