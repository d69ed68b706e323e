"""Whether a client sends back what it received: whole, once, in order, and with its signatures."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from turnproof.conversation import Call, Item, Message, Reasoning, from_model, kind_of
from turnproof.judge.checks.base import check
from turnproof.judge.context import ClientContext
from turnproof.judge.diff import Diff, Kind, compare
from turnproof.judge.equivalence import ExpectedItem, holds_words
from turnproof.judge.evidence import diff_lines, item_line, item_lines, lines_with_ids, what_changed
from turnproof.judge.wrapping import stands_for
from turnproof.protocols.base import Breach
from turnproof.protocols.excerpts import value_lines
from turnproof.protocols.without_ids import is_stand_in, on_the_wire
from turnproof.scenario.model import is_malformed
from turnproof.transcript.resending import Resent, spoken
from turnproof.transcript.turns import ObservedTurn

_WORDING: dict[Kind, tuple[str, str]] = {
    "lost": ("client.item-lost", "The client did not send back %s."),
    "altered": ("client.item-altered", "The client sent back %s in a changed form."),
    "duplicated": ("client.item-duplicated", "The client sent back %s more than once."),
    "moved": ("client.reordered", "The client sent back %s in another place."),
}
_NOUNS = {"call": "a call", "assistant": "the text", "reasoning": "the reasoning"}


@check(
    *("client.item-lost", "client.item-altered", "client.item-duplicated", "client.reordered"),
    *("client.turn-regrouped", "client.call-id-changed"),
    *("client.reasoning-dropped", "client.signature-lost", "client.signature-altered"),
)
def replies_sent_back(context: ClientContext) -> Iterator[Breach]:
    turn = context.turn
    is_written_by_hand = any(map(from_model, turn.plan.inputs))  # the scenario has the client speak for the model
    for resent in context.sequel.resent if turn.attempt.readable and not is_written_by_hand else ():
        if resent.source.reply.finished and not _was_trimmed(turn, resent):
            found = (*_items(turn, resent), *_reasoning(turn, resent))
            yield from (replace(breach, origin=resent.source.number) for breach in found)


def _was_trimmed(turn: ObservedTurn, resent: Resent) -> bool:
    """Whether a reply is gone together with what it answered."""
    asked = spoken(resent.source.history)[-1:]
    return not resent.stretches and not any(item in turn.history for item in asked)


def _items(turn: ObservedTurn, resent: Resent) -> Iterator[Breach]:
    diff = _difference(turn, resent)
    for change in diff.first_changes:
        kind = kind_of(change.item)
        if change.kind in _WORDING and (kind != "reasoning" or change.kind in ("duplicated", "moved")):
            rule, sentence = _WORDING[change.kind]
            message = sentence % f"{_NOUNS[kind]} that it got in turn {resent.source.number}"
            detail = what_changed(change) if change.kind == "altered" else ""
            subject, is_edit = "" if change.kind == "moved" else kind, kind != "call" or change.kind == "moved"
            yield Breach(rule, f"{message} {detail}".strip(), diff_lines(diff), subject, may_be_meant=is_edit)
    given = {call.call_id for call in resent.source.reply.calls}
    for here, there in diff.kept:
        got, sent = diff.expected[here], diff.actual[there]
        if not (isinstance(got, Call) and isinstance(sent, Call)):
            continue
        may_lack_id = is_stand_in(sent.call_id)  # ids are optional in its protocol
        if on_the_wire(got.call_id) not in (None, sent.call_id) and not may_lack_id:
            how = "the id of another call" if sent.call_id in given else "another id"
            lines = (f"- {lines_with_ids([got])[0]}", f"+ {lines_with_ids([sent])[0]}")
            yield Breach("client.call-id-changed", f"The client sent a call back under {how}.", lines)
    if len(resent.stretches) > 1:
        message = f"The client sent back the reply of turn {resent.source.number} as several turns."
        yield Breach("client.turn-regrouped", message, _from(turn, resent.stretches[0].start))


def _difference(turn: ObservedTurn, resent: Resent) -> Diff:
    reply = resent.source.reply
    features = (turn.protocol.features & resent.source.protocol.features) - {"phase"}
    # A client may add the namespace of a tool that was found later, and another protocol has no place for one.
    has_namespaces = turn.protocol is resent.source.protocol and any(call.namespace for call in reply.calls)
    got, sent = ([_evened(item, has_namespaces) for item in items] for items in (spoken(reply.items), resent.items))
    # A client does as it sees fit with what the model left unfinished or wrote wrongly.
    cut = None if reply.stop in ("end", "calls") or not got else got[-1]
    expected = [ExpectedItem(i, optional=i is cut or (isinstance(i, Call) and is_malformed(i))) for i in got]
    return compare(expected, sent, features, copies=2)


def _evened(item: Item, has_namespaces: bool) -> Item:
    if not isinstance(item, Call):
        return item
    arguments = item.arguments if item.custom or item.arguments.strip() else "{}"
    return replace(item, arguments=arguments, namespace=item.namespace if has_namespaces else "")


def _reasoning(turn: ObservedTurn, resent: Resent) -> Iterator[Breach]:
    source = resent.source
    sent = [_under_one_signature(item, source) for item in resent.items if isinstance(item, Reasoning)]
    if source.protocol is not turn.protocol or source.request.model != turn.request.model:
        return  # reasoning is of use only to the model that gave it
    got = [item for item in source.reply.items if isinstance(item, Reasoning) and (item.text or item.signature)]
    signatures = {thought.signature for thought in got}
    strangers = [item for item in sent if item.signature and item.signature not in signatures]
    is_demanded = "signed-reasoning" in turn.protocol.features
    subject = f"the reasoning of turn {source.number}"
    for thought in got:
        signed = [item for item in sent if thought.signature and item.signature == thought.signature]
        has_words = any(holds_words(item, thought) for item in sent) if thought.text.strip() else False
        came = signed or sent
        lines = (
            f"- {item_line(thought, against=came[0] if came else None)}",
            *(f"+ {item_line(item, against=thought)}" for item in came),
        )
        if thought.signature and strangers and not signed:
            ends = value_lines("signature", thought.signature, strangers[0].signature, 80)
            yield Breach(
                "client.signature-altered", f"The client changed the signature of {subject}.", ends, "signature"
            )
        elif signed and is_demanded and signed[0].text != thought.text:
            yield Breach("client.signature-altered", f"The client changed the words of {subject}.", lines, "words")
        elif signed or not _is_in_open_loop(turn, resent):
            continue
        elif thought.signature and (is_demanded or _keeps_reasoning_itself(source)):
            what = f"the signature of {subject}" if has_words else f"{subject}, which is signed"
            yield Breach("client.signature-lost", f"The client did not send back {what}.", lines)
        elif not (has_words or any(item.id and item.id == thought.id for item in sent)):
            is_exposed = thought.text and any(isinstance(i, Message) and thought.text in i.text for i in resent.items)
            message = f"sent {subject} back as visible text" if is_exposed else f"did not send back all of {subject}"
            yield Breach("client.reasoning-dropped", f"The client {message}.", lines, "as text" if is_exposed else "")


def _under_one_signature(sent: Reasoning, source: ObservedTurn) -> Reasoning:
    """OpenAI encrypts reasoning anew for each event of a stream, and takes any of these back."""
    thoughts = [item for item in source.reply.items if isinstance(item, Reasoning)]
    was_given = sent.signature and f'"{sent.signature}"'.encode(errors="replace") in source.exchange.body
    if not was_given or any(thought.signature == sent.signature for thought in thoughts):
        return sent
    same = (thought for thought in thoughts if (thought.id == sent.id if sent.id else thought.text == sent.text))
    return replace(sent, signature=next(same, sent).signature)


def _keeps_reasoning_itself(source: ObservedTurn) -> bool:
    return source.request.wants_reasoning or source.request.options.store is False


def _is_in_open_loop(turn: ObservedTurn, resent: Resent) -> bool:
    """Whether the model has not answered since. Until then, a user's words beside a result end nothing."""
    if not (resent.source.reply.calls and resent.stretches):
        return False
    later = spoken(turn.history)[resent.stretches[0].start :]
    return not any(from_model(first) and kind_of(second) == "user" for first, second in pairwise(later))


def _from(turn: ObservedTurn, start: int) -> tuple[str, ...]:
    return tuple(f"  {line}" for line in item_lines(spoken(turn.history))[start : start + 12])


@check("client.reordered")
def order_of_rounds(context: ClientContext) -> Iterator[Breach]:
    turn = context.turn
    starts = [resent.stretches[0].start for resent in context.sequel.resent if resent.stretches]
    if starts != sorted(starts, reverse=True):
        yield Breach(
            "client.reordered", "The client sent the rounds in another order.", _from(turn, min(starts)), "rounds"
        )


@check("client.reordered", "client.item-duplicated")
def place_of_users_words(context: ClientContext) -> Iterator[Breach]:
    """Only a scenario tells the user's own words from a client's reminders, which may move and repeat."""
    turn, script = context.turn, context.of_server.script
    if not script:
        return
    history = spoken(turn.history)
    scripted = [item for plan in script.turns for item in plan.inputs if kind_of(item) == "user"]
    for resent in (each for each in context.sequel.resent[:1] if each.stretches):
        origin, start = resent.source.number, resent.stretches[0].start
        for said in (item for item in resent.source.plan.inputs if kind_of(item) == "user"):
            places = [place for place, item in enumerate(history) if stands_for(item, said)]
            if not places or sum(stands_for(other, said) for other in scripted) > 1:
                continue
            if places[0] > start:
                message = "The client put the user's message after the reply to it."
                yield Breach("client.reordered", message, _from(turn, start), "user", origin=origin)
            elif history.count(history[places[0]]) > 1:
                message = "The client sent the user's message more than once."
                yield Breach("client.item-duplicated", message, _from(turn, places[0]), "user", origin=origin)
