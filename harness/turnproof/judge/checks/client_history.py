"""Whether a client sends back the replies that it received: whole, once and in order.

`transcript/resending.py` has found each earlier reply in the request. `client_reasoning.py` judges its reasoning.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from turnproof.conversation import Call, Item, from_model, kind_of
from turnproof.judge.checks.base import check
from turnproof.judge.checks.client_reasoning import reasoning_breaches
from turnproof.judge.context import ClientContext
from turnproof.judge.diff import ChangeKind, Diff, compare
from turnproof.judge.equivalence import ExpectedItem
from turnproof.judge.evidence import diff_lines, item_lines, lines_with_ids, what_changed
from turnproof.judge.wrapping import stands_for
from turnproof.protocols.base import Breach
from turnproof.protocols.without_ids import is_stand_in, on_the_wire
from turnproof.scenario.model import is_malformed
from turnproof.scenario.playing import mistake_in
from turnproof.transcript.resending import Resent, spoken
from turnproof.transcript.turns import ObservedTurn

_RULES_AND_MESSAGES: dict[ChangeKind, tuple[str, str]] = {
    "lost": ("client.item-lost", "The client did not send back {item}."),
    "altered": ("client.item-altered", "The client sent back {item} in a changed form."),
    "duplicated": ("client.item-duplicated", "The client sent back {item} more than once."),
    "moved": ("client.reordered", "The client sent back {item} in another place."),
}
_NOUNS = {"call": "a call", "assistant": "the text", "reasoning": "the reasoning"}


@check(
    "client.item-lost",
    "client.item-altered",
    "client.item-duplicated",
    "client.reordered",
    "client.turn-regrouped",
    "client.call-id-changed",
    "client.reasoning-dropped",
    "client.signature-lost",
    "client.signature-altered",
)
def replies_sent_back(context: ClientContext) -> Iterator[Breach]:
    turn = context.turn
    if not turn.attempt.readable:
        return
    if any(from_model(item) for item in turn.plan.inputs):
        return  # the scenario has the client speak for the model
    for resent in context.sequel.resent:
        if not resent.source.reply.finished or _was_trimmed(turn, resent) or _was_discarded(resent):
            continue
        for breach in _check_reply(turn, resent):
            yield replace(breach, origin=resent.source.number)


def _was_trimmed(turn: ObservedTurn, resent: Resent) -> bool:
    """Whether a reply is gone together with the input that it answered, as when a client shortens a long history."""
    if resent.stretches:
        return False
    earlier_history = spoken(resent.source.history)
    return not earlier_history or earlier_history[-1] not in turn.history


def _was_discarded(resent: Resent) -> bool:
    """A client may drop a whole reply that it cannot use, and ask anew."""
    source = resent.source
    if resent.stretches:
        return False
    is_inconsistent = source.reply.stop == "calls" and not source.reply.calls
    return source.reply.stop == "limit" or is_inconsistent or bool(_wrong_calls(source))


def _wrong_calls(turn: ObservedTurn) -> set[str]:
    """The ids of the calls that the client cannot run. A recording need not show which tools there were."""
    if not (turn.plan.calls and turn.request.offered):
        return set()
    return {call.call_id for call in turn.reply.calls if mistake_in(call, turn.request.offered)}


def _check_reply(turn: ObservedTurn, resent: Resent) -> Iterator[Breach]:
    diff = _compare_with_reply(turn, resent)
    yield from _changed_items(diff, resent.source)
    yield from _changed_call_ids(diff, resent.source)
    if len(resent.stretches) > 1:
        message = f"The client sent back the reply of turn {resent.source.number} as several turns."
        yield Breach("client.turn-regrouped", message, _history_from(turn, resent.stretches[0].start))
    yield from reasoning_breaches(turn, resent)


def _compare_with_reply(turn: ObservedTurn, resent: Resent) -> Diff:
    source, reply = resent.source, resent.source.reply
    # A client may add the namespace of a tool that was found later, and another protocol has no place for one.
    keep_namespace = turn.protocol is source.protocol and any(call.namespace for call in reply.calls)
    received = [_normalised(item, keep_namespace=keep_namespace) for item in spoken(reply.items)]
    sent = [_normalised(item, keep_namespace=keep_namespace) for item in resent.items]
    if wrong_calls := _wrong_calls(source):  # a client may mend such a call, or put one of its own in its place
        received = [item for item in received if not (isinstance(item, Call) and item.call_id in wrong_calls)]
        sent = [item for item in sent if not (isinstance(item, Call) and item.call_id in wrong_calls)]

    expected = []
    for item in received:
        # A client does as it sees fit with what the model left unfinished or wrote wrongly.
        is_unfinished = item is received[-1] and reply.stop not in ("end", "calls")
        is_miswritten = isinstance(item, Call) and is_malformed(item)
        expected.append(ExpectedItem(item, optional=is_unfinished or is_miswritten))
    features = (turn.protocol.features & source.protocol.features) - {"phase"}
    return compare(expected, sent, features, copies=2)


def _normalised(item: Item, *, keep_namespace: bool) -> Item:
    """Blank arguments are the same as `{}`."""
    if not isinstance(item, Call):
        return item
    if not (item.custom or item.arguments.strip()):
        item = replace(item, arguments="{}")
    return item if keep_namespace else replace(item, namespace="")


def _changed_items(diff: Diff, source: ObservedTurn) -> Iterator[Breach]:
    for change in diff.first_changes:
        kind = kind_of(change.item)
        if change.kind not in _RULES_AND_MESSAGES:
            continue
        if kind == "reasoning" and change.kind in ("lost", "altered"):
            continue  # `reasoning_breaches` judges these
        rule, template = _RULES_AND_MESSAGES[change.kind]
        message = template.format(item=f"{_NOUNS[kind]} that it got in turn {source.number}")
        if change.kind == "altered":
            message = f"{message} {what_changed(change)}".strip()
        if change.kind == "moved":
            yield Breach(rule, message, diff_lines(diff), may_be_meant=True)
        else:
            yield Breach(rule, message, diff_lines(diff), kind, may_be_meant=kind != "call")


def _changed_call_ids(diff: Diff, source: ObservedTurn) -> Iterator[Breach]:
    received_ids = {call.call_id for call in source.reply.calls}
    for expected_index, actual_index in diff.kept:
        received, sent = diff.expected[expected_index], diff.actual[actual_index]
        if not (isinstance(received, Call) and isinstance(sent, Call)):
            continue
        if is_stand_in(sent.call_id):
            continue  # ids are optional in the client's protocol
        if on_the_wire(received.call_id) in (None, sent.call_id):
            continue
        which_id = "the id of another call" if sent.call_id in received_ids else "another id"
        lines = (f"- {lines_with_ids([received])[0]}", f"+ {lines_with_ids([sent])[0]}")
        yield Breach("client.call-id-changed", f"The client sent a call back under {which_id}.", lines)


def _history_from(turn: ObservedTurn, start: int) -> tuple[str, ...]:
    lines = item_lines(spoken(turn.history))
    return tuple(f"  {line}" for line in lines[start : start + 12])


@check("client.reordered")
def order_of_rounds(context: ClientContext) -> Iterator[Breach]:
    oldest_first = reversed(context.sequel.resent)
    starts = [resent.stretches[0].start for resent in oldest_first if resent.stretches]
    if starts != sorted(starts):
        lines = _history_from(context.turn, min(starts))
        yield Breach("client.reordered", "The client sent the rounds in another order.", lines, "rounds")


@check("client.reordered", "client.item-duplicated")
def place_of_users_words(context: ClientContext) -> Iterator[Breach]:
    """Only a scenario tells the user's own words from a client's reminders, which may move and repeat."""
    turn, script = context.turn, context.of_server.script
    if not (script and context.sequel.resent):
        return
    latest = context.sequel.resent[0]
    if not latest.stretches:
        return
    scripted: list[Item] = []
    for plan in script.turns:
        scripted += [item for item in plan.inputs if kind_of(item) == "user"]
    for prompt in latest.source.plan.inputs:
        if kind_of(prompt) != "user":
            continue
        times_scripted = sum(stands_for(other, prompt) for other in scripted)
        if times_scripted <= 1:
            yield from _check_place(prompt, turn, latest)


def _check_place(prompt: Item, turn: ObservedTurn, reply: Resent) -> Iterator[Breach]:
    """A user's message stands once in the history, before the reply to it."""
    history = spoken(turn.history)
    places = [place for place, item in enumerate(history) if stands_for(item, prompt)]
    if not places:
        return
    place, start_of_reply, origin = places[0], reply.stretches[0].start, reply.source.number
    if place > start_of_reply:
        message = "The client put the user's message after the reply to it."
        yield Breach("client.reordered", message, _history_from(turn, start_of_reply), "user", origin=origin)
    elif history.count(history[place]) > 1:
        message = "The client sent the user's message more than once."
        yield Breach("client.item-duplicated", message, _history_from(turn, place), "user", origin=origin)
