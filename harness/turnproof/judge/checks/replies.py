"""Whether all that the model says reaches the client: its items, why it stopped, and its usage."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from turnproof.conversation import Call, Item, Message, Reasoning, Reply, Usage, kind_of, words_of
from turnproof.jsonio import letters, parse_or_none, texts_in
from turnproof.judge.alterations import alteration
from turnproof.judge.checks.base import check
from turnproof.judge.context import TurnContext
from turnproof.judge.diff import Change, Diff, Kind, compare, reasoning_copies, subject_of, untouched
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.evidence import change_in_lines, item_line, what_changed
from turnproof.judge.expected import items_said
from turnproof.judge.oddities import Oddity
from turnproof.judge.sorting import one_for_each_fault
from turnproof.protocols.base import Breach, Protocol
from turnproof.scenario.expectations import unmet
from turnproof.scenario.model import is_malformed
from turnproof.transcript.speech import NOTHING_LEFT

_NOUNS = {"call": "a call", "assistant": "text", "reasoning": "reasoning"}
_WORDING: dict[Kind, tuple[str, str]] = {
    "lost": ("reply.item-lost", "The model gave %s that did not reach the client."),
    "added": ("reply.item-added", "The client got %s that the model did not give."),
    "duplicated": ("reply.item-added", "The model gave %s that reached the client more than once."),
    "moved": ("reply.reordered", "The model gave %s that reached the client in another place."),
    "altered": ("reply.item-altered", "The model gave %s that reached the client in a changed form."),
    "exposed": ("reply.reasoning-exposed", "The model gave %s that reached the client as visible text."),
    "unsigned": ("reply.signature-lost", "The model gave %s that reached the client without its signature."),
    "wordless": ("reply.reasoning-dropped", "The model gave %s that reached the client without its words."),
}
STOPS = {
    "end": "is complete",
    "calls": "needs tool output",
    "limit": "hit the token limit",
    "other": "ended for another reason",
}


@check(
    *("reply.item-lost", "reply.item-added", "reply.item-altered", "reply.reordered"),
    *("reply.reasoning-dropped", "reply.reasoning-exposed", "reply.signature-lost", "value.number-rounded"),
    needs=["scripted-reply"],
    when=["answered"],
)
def items_at_client(context: TurnContext) -> Iterator[Breach]:
    said, got, client, upstream = _said(context), context.turn.reply, context.turn.protocol, _upstream(context)
    if said is None:
        return
    if context.turn.plan.servers and NOTHING_LEFT.text not in said.text:
        got = replace(got, items=tuple(item for item in got.items if words_of(item) != NOTHING_LEFT.text))
    if (odd := _said_oddly(context)) and not _item_breaches(odd, got, client, upstream):
        return
    plan, has_engine = context.turn.plan, "engine" in context.evidence
    if has_engine and plan.upstream.cuts:
        return  # a parser may make of half a reply what it likes, as long as both modes agree
    has_parser = has_engine or context.last_model_request is None
    if not (has_parser and plan.malformed and _passes_malformed_on(said, got)):
        yield from _item_breaches(said, got, client, upstream, _oddity(context, said))


def _said(context: TurnContext) -> Reply | None:
    """What the model said, where that is known word for word."""
    said = context.turn.said
    is_cut_by_tokenizer = said is not None and said.stop == "limit" and context.last_model_request is None
    return said if context.asks_for_reply and not is_cut_by_tokenizer else None


def _said_oddly(context: TurnContext) -> Reply | None:
    """The mock's reply as a client reads it, if it had an odd delivery. A gateway may pass that on as it came."""
    asked = context.last_model_request
    return asked.reply if asked and context.delivery_is_odd and asked.protocol is context.turn.protocol else None


def _oddity(context: TurnContext, said: Reply) -> Oddity | None:
    asked = context.last_model_request
    return Oddity(context.delivery, said.items, asked.exchange.body) if asked and context.delivery_is_odd else None


def _upstream(context: TurnContext) -> Protocol:
    return context.last_model_request.protocol if context.last_model_request else context.turn.protocol


def _passes_malformed_on(said: Reply, got: Reply) -> bool:
    """A tool parser cannot tell where malformed arguments end. It may give text, or take in what follows them."""
    return not got.calls or (
        len(said.calls) == len(got.calls)
        and all(
            a.name == b.name and is_malformed(a) and is_malformed(b) and b.arguments.startswith(a.arguments)
            for a, b in zip(said.calls, got.calls, strict=True)
        )
    )


def _item_breaches(
    said: Reply, got: Reply, client: Protocol, upstream: Protocol, oddity: Oddity | None = None
) -> list[Breach]:
    shared = client.features & (upstream.features | {"custom-tools"})  # a custom call stays one for the client
    features = shared | items_said(said.items, client)
    expected = [
        ExpectedItem(item, optional=isinstance(item, Reasoning) and not _fits(item, features)) for item in said.items
    ]
    arrived = got.items
    last = said.items[-1] if said.items else None
    if said.stop == "limit" and isinstance(last, Call) and is_malformed(last):
        # Half a call is of no use. What counts is that the client is told of the limit.
        expected = expected[:-1]
        if len(got.calls) == len(said.calls) and _is_rest_of(arrived[-1], last):
            arrived = arrived[:-1]
    if untouched(expected, arrived):
        return []
    diff = compare(expected, arrived, features, reasoning_copies(upstream, client))
    changes = [change for change in diff.changes if change.kind in _WORDING]
    # Another protocol's client is owed a signature only if its own reasoning always has one.
    if not ("signatures" in features and (client is upstream or "signed-reasoning" in client.features)):
        changes = [change for change in changes if change.kind != "unsigned"]
    faults = one_for_each_fault(changes, partial(_classified, same_protocol=client is upstream), oddity)
    breaches = [_in_words(breach, change, diff) for breach, change in faults]
    if "template" in upstream.features and any(breach.rule == "reply.item-lost" for breach in breaches):
        # A parser gives as text what it does not recognise.
        return [breach for breach in breaches if breach.rule != "reply.item-added"]
    return breaches


def _is_rest_of(item: Item, cut: Call) -> bool:
    """Whether an item is the call that was cut: as far as it came, shorter, closed again, or wrapped."""
    if not isinstance(item, Call) or item.name != cut.name:
        return False
    came, given = letters(item.arguments), letters(cut.arguments)
    return given.startswith(came.removesuffix("null")) or cut.arguments in texts_in(parse_or_none(item.arguments))


def _classified(change: Change, *, same_protocol: bool) -> Breach:
    """The rule and the subject of a change. Only the few that are shown are put in words."""
    is_lost_reasoning = change.kind == "lost" and isinstance(change.item, Reasoning)
    if is_lost_reasoning or (change.kind == "unsigned" and not same_protocol):
        return Breach("reply.reasoning-dropped", "", subject=_subject(change))
    if change.only_rounds:
        return Breach("value.number-rounded", "")
    how = alteration(change.item, change.actual) if change.kind == "altered" else ""
    return Breach(_WORDING[change.kind][0], "", subject=_subject(change), change=how)


def _in_words(breach: Breach, change: Change, diff: Diff) -> Breach:
    kind = kind_of(change.item)
    detail = what_changed(change) if change.kind == "altered" else ""
    message = f"{_WORDING[change.kind][1] % _NOUNS.get(kind, f'a `{kind}` item')} {detail}".strip()
    return replace(breach, message=message, evidence=change_in_lines(change, diff))


def _subject(change: Change) -> str:
    if isinstance(change.item, Call) and isinstance(change.actual, Call) and change.item.custom > change.actual.custom:
        return "custom call"  # it became a function call
    return "" if change.kind == "moved" else subject_of(change.item)


def _fits(item: Reasoning, features: frozenset[str]) -> bool:
    return "reasoning" in features and bool(item.text or "signatures" in features)


@check("reply.cut-item-completed", needs=["script"], when=["answered"])
def cut_item(context: TurnContext) -> Iterator[Breach]:
    turn = context.turn
    if turn.plan.upstream.fault != "token-limit" or turn.reply.stop != "limit" or not turn.reply.items:
        return
    last = turn.reply.items[-1]
    is_cut = (
        is_malformed(last)
        if isinstance(last, Call)
        else isinstance(last, Message) and turn.plan.upstream.where == "text"
    )
    if is_cut and (last.raw or {}).get("status") == "completed":
        message = "The token limit cut the reply's last item, and that item says `completed`."
        yield Breach("reply.cut-item-completed", message, (item_line(last),))


@check("reply.stop-wrong", needs=["scripted-reply"], when=["answered"])
def stop_at_client(context: TurnContext) -> Iterator[Breach]:
    said, odd, got = _said(context), _said_oddly(context), context.turn.reply
    if said is None or got.stop in (said.stop, odd and odd.stop):
        return
    if said.extra and context.last_model_request and got.stop == context.last_model_request.reply.stop:
        return  # the scenario gives the reason in the protocol's own words
    if said.stop == "limit" and "stop-reasons" not in context.turn.protocol.features & _upstream(context).features:
        return
    if said.stop != "limit" and bool(said.calls) != bool(got.calls):
        return  # it is right for the items that the client got
    subject = "false limit" if got.stop == "limit" else said.stop or ""
    message = f"The turn {STOPS[said.stop or 'other']}, and the client was told that it {STOPS[got.stop or 'other']}."
    yield Breach("reply.stop-wrong", message, tuple(map(item_line, got.items[-3:])), subject)


@check(
    "reply.usage-altered",
    "reply.usage-details-lost",
    "tool.usage-not-summed",
    needs=["model-requests", "scripted-reply"],
    when=["answered"],
)
def usage_at_client(context: TurnContext) -> Iterator[Breach]:
    """Where the model answered a turn several times, the client may get the sum."""
    turn, client = context.turn, context.turn.protocol
    reported = [asked.reply.usage for asked in context.model_requests if asked.reply.usage]
    if not (reported and turn.request.wants_usage and context.asks_for_reply):
        return
    said, got = reported[-1], turn.reply.usage or Usage()
    lines = (f"model   {_spelt(said)}", f"client  {_spelt(got)}")
    if (got.input, got.output) not in [(usage.input, usage.output) for usage in (said, sum(reported, Usage()))]:
        yield Breach("reply.usage-altered", "The client got other token counts than the model reported.", lines)
    elif context.views and context.views[-1].pass_number and len(reported) > 1 and got.output == said.output:
        message = f"The client got the token counts of the last of {len(reported)} passes of the model."
        yield Breach("tool.usage-not-summed", message, (f"all     {_spelt(sum(reported, Usage()))}", lines[1]))
    elif (got.cached < said.cached and "cached-usage" in client.features) or (
        got.reasoning < said.reasoning and "reasoning-usage" in client.features
    ):
        yield Breach("reply.usage-details-lost", "The counts of cached or reasoning tokens were lost.", lines)


def _spelt(usage: Usage) -> str:
    return f"{usage.input} in ({usage.cached} cached), {usage.output} out ({usage.reasoning} reasoning)"


@check("turn.unexpected", needs=["scripted-reply"], when=["answered"])
def expectations(context: TurnContext) -> Iterator[Breach]:
    if context.asks_for_reply:
        yield from (
            Breach("turn.unexpected", problem) for problem in unmet(context.turn.plan.expect, context.turn.reply)
        )


@check("turn.unexpected", needs=["model-requests"])
def end_of_loop(context: TurnContext) -> Iterator[Breach]:
    if problem := context.unexpected_end_of_loop:
        yield Breach("turn.unexpected", problem)
