"""A client that turnproof starts, in trouble: it loops, runs half a call, or spoils an image or a given history."""

from __future__ import annotations

import re
from collections.abc import Iterator

from turnproof.conversation import Call, Item, Result, from_model, is_system, kind_of, words_of
from turnproof.jsonio import quote
from turnproof.judge.checks.base import check
from turnproof.judge.context import ClientContext
from turnproof.judge.evidence import item_line, item_lines
from turnproof.judge.wrapping import stands_for
from turnproof.protocols.base import Breach
from turnproof.protocols.common import pairing_faults
from turnproof.transcript.flaws import own_refusal
from turnproof.transcript.resending import spoken

_MOST_REPEATS = 5  # a client may ask a few times more, in the hope of a better reply
_SAYS_NOT_RUN = re.compile(
    r"error|invalid|abort|cancel|incomplete|fail|malformed|cut|limit|truncat|token|missing|required|skip|json|\bnot\b",
    re.IGNORECASE,
)


def _last_lines(items: tuple[Item, ...], number: int) -> tuple[str, ...]:
    return tuple(f"  {line}" for line in item_lines(items)[-number:])


@check("client.loops")
def goes_forward(context: ClientContext) -> Iterator[Breach]:
    turn = context.turn
    if context.of_server.observed.exit is None or not context.is_last:
        return
    repeats: dict[int, int] = {}  # by the turn of the scenario
    for sequel in context.sequels.values():
        if sequel.turn.settled:
            repeats[sequel.turn.plan.number] = repeats.get(sequel.turn.plan.number, 0) + 1
    number = max(repeats, key=repeats.__getitem__, default=0)
    if repeats.get(number, 0) > _MOST_REPEATS:
        message = f"The client asked {repeats[number]} times for turn {number} of the scenario, and got it each time."
        yield Breach("client.loops", message, ("its last request ends in:", *_last_lines(turn.history, 4)))


@check("client.item-duplicated")
def retry_adds_nothing(context: ClientContext) -> Iterator[Breach]:
    turn, before = context.turn, context.sequels.get(context.turn.number - 1)
    if not (before and before.turn.plan.upstream.fails and before.turn.plan.number == turn.plan.number):
        return
    for item in spoken(before.turn.history)[-1:]:
        if kind_of(item) == "user" and turn.history.count(item) > before.turn.history.count(item):
            message = "The client asked again after an error, and sent the user's message once more."
            yield Breach("client.item-duplicated", message, _last_lines(turn.history, 4), "user")


@check("client.limit-ignored")
def call_cut_at_limit(context: ClientContext) -> Iterator[Breach]:
    turn, source = context.turn, context.sequel.source
    if not (source and source.plan.upstream.cuts and source.reply.stop == "limit" and source.reply.calls):
        return
    cut = source.reply.calls[-1]
    for item in turn.history:
        if isinstance(item, Result) and item.call_id == cut.call_id and _reads_as_success(item):
            message = "The reply stopped at the token limit, and the client ran its last call as if it were whole."
            yield Breach("client.limit-ignored", message, _last_lines((cut, item), 2), origin=source.number)


def _reads_as_success(result: Result) -> bool:
    return not (result.error or _SAYS_NOT_RUN.search(result.output))


@check("client.image-as-text")
def image_stays_an_image(context: ClientContext) -> Iterator[Breach]:
    for scripted in context.turn.plan.inputs:
        for image in scripted.images if isinstance(scripted, Result) else ():
            start_of_data = image.partition("base64,")[2][:24]
            for item in context.turn.history:
                if start_of_data and start_of_data in words_of(item):
                    message = "The client sent the image of a tool as text."
                    yield Breach("client.image-as-text", message, (f"  {quote(words_of(item), 400)}",))
                    return


@check("client.result-late")
def results_follow_their_calls(context: ClientContext) -> Iterator[Breach]:
    """Where the vendor refuses this, `client_requests.py` has a graver finding."""
    turn = context.turn
    if context.of_server.observed.exit is None or not turn.attempt.readable or own_refusal(turn):
        return
    is_late = any(fault.kind == "late" for fault in pairing_faults(turn.history))
    if is_late or _has_instructions_before_a_result(turn.history):
        message = "The client put a message between a call and its result."
        yield Breach("client.result-late", message, _last_lines(turn.history, 8))


def _has_instructions_before_a_result(history: tuple[Item, ...]) -> bool:
    waiting: set[str] = set()
    for item in history:
        if isinstance(item, Call):
            waiting.add(item.call_id)
        elif isinstance(item, Result):
            waiting.discard(item.call_id)
        elif waiting and is_system(item):
            return True
    return False


@check("client.item-lost")
def given_history_sent(context: ClientContext) -> Iterator[Breach]:
    """A client may trim a given history as any other, so only its last round has to be there."""
    turn, script = context.turn, context.of_server.script
    if not (script and script.client and script.client.exit and turn.attempt.readable):
        return
    last_given = [plan for plan in script.turns if plan.given and plan.number == turn.plan.parent]
    if not last_given:
        return
    sent = spoken(turn.history)
    for item in script.given_history:
        is_of_last_round = item in turn.plan.inputs or (from_model(item) and item in last_given[0].items)
        if is_of_last_round and not any(stands_for(each, item) for each in sent):
            lines = (*_last_lines(turn.history, 6), f"- {item_line(item)}")
            yield Breach("client.item-lost", "The client lost part of the history that it was given.", lines, "history")
            return
