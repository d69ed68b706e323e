"""What somebody on call looks for first: a turn that was refused, and a call that the model makes again and again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from turnproof.conversation import Call, Failure, Item, Result
from turnproof.jsonio import Object, clip, dig, quote
from turnproof.judge.evidence import failure_line, item_line
from turnproof.judge.offending import offending_part
from turnproof.protocols.excerpts import path_of
from turnproof.protocols.vendors import NAMES
from turnproof.results import RefusalEvidence, RepeatedCall
from turnproof.transcript.flaws import own_refusal
from turnproof.transcript.model import Hop
from turnproof.transcript.refused import REFUSED, is_given_as_reason, known_reasons, place_named_in, vendors_of
from turnproof.transcript.rounds import canonical, rounds_of
from turnproof.transcript.turns import ModelRequest, Observed, ObservedTurn

_FEWEST_REPEATS = 3
_LONGEST_VALUE = 300

_Answered = tuple[str, str, str]  # a call's tool and arguments, and its result


def evidence_of_refusals(observed: Observed) -> tuple[RefusalEvidence, ...]:
    found = []
    for turn in observed.turns.values():
        if turn.reply.failure and (lines := tuple(_refusal_lines(turn))):
            found.append(RefusalEvidence(turn.number, lines))
    return tuple(found)


def _refusal_lines(turn: ObservedTurn) -> Iterator[str]:
    failure, attempt = turn.reply.failure, turn.attempt
    assert failure
    if attempt.model_requests:
        yield from _lines_of_model(attempt.model_requests[-1], turn)
        return
    if attempt.control == "captured":
        yield "The gateway gave this error without asking a model."
    if failure.status not in REFUSED or not attempt.hop.body:
        return
    vendor = NAMES[vendors_of(attempt.hop)[0]]
    if reason := own_refusal(turn) or _known_reason(attempt.hop, failure):
        yield f"{vendor} would refuse the client's request: {reason.message}"
        yield from _part("the client sent", attempt.hop.body, reason)
        return
    if place := place_named_in(failure, attempt.hop.body):
        yield f"The error names `{place}`."
        yield from _part("the client sent", attempt.hop.body, replace(failure, param=place))
        yield f"turnproof knows of no reason for which {vendor} would refuse the client's request."


def _known_reason(hop: Hop, error: Failure) -> Failure | None:
    return next((each for each in known_reasons(hop, vendors_of(hop)) if is_given_as_reason(each, error)), None)


def _lines_of_model(asked: ModelRequest, turn: ObservedTurn) -> Iterator[str]:
    error = asked.reply.failure
    if error is None:
        yield "The model had answered, so the error is the gateway's own."
        return
    verb = "refused the gateway's request" if error.status in REFUSED else "failed"
    yield f"The model {verb} with {failure_line(error)}"
    reason = asked.refusal or replace(error, param=place_named_in(error, asked.hop.body))
    if error.status not in REFUSED or not (asked.refusal or reason.param):
        return
    yield from _part("the gateway sent", asked.hop.body, reason)
    path = path_of(reason.param or "")
    if len(path) == 1 and not isinstance(dig(asked.hop.body, path), list) and path[0] in turn.attempt.hop.body:
        yield from _part("the client sent", turn.attempt.hop.body, reason)


def _part(who: str, body: Object, reason: Failure) -> Iterator[str]:
    path = path_of(reason.param or "")
    value = dig(body, path) if path else None
    is_whole_field = len(path) == 1 and value is not None and not isinstance(value, list)
    lines = [f"{path[0]}  {quote(value, _LONGEST_VALUE)}"] if is_whole_field else offending_part(body, reason)
    for line in lines:
        yield f"  {who:<17} {clip(line, 2 * _LONGEST_VALUE)}"


def repeated_calls(observed: Observed) -> tuple[RepeatedCall, ...]:
    """Each call that got the same result several times while the user said nothing new, at its last turn."""
    by_call_id: dict[str, ObservedTurn] = {}
    counts: dict[int, Counter[_Answered]] = {}
    longest: dict[_Answered, tuple[int, ObservedTurn, Call, Result]] = {}
    for turn in observed.turns.values():
        loop = list(_answered_calls(turn.history))
        counts[turn.number] = Counter(_key(call, result) for call, result in loop)
        # A client that trims its history may be why the model never gets on, so its earlier turns count too.
        source = by_call_id.get(loop[-1][0].call_id) if loop else None
        if source:
            counts[turn.number] |= counts[source.number] + Counter([_key(*loop[-1])])
        by_call_id.update((call.call_id, turn) for call in turn.reply.calls)

        called_again = {(call.name, canonical(call.arguments)) for call in turn.reply.calls}
        for call, result in loop:
            key = _key(call, result)
            answered = counts[turn.number][key]
            times = answered + (key[:2] in called_again)
            if times >= _FEWEST_REPEATS and (key not in longest or times > longest[key][0]):
                longest[key] = times, turn, call, result
    found = [_repeated(*entry) for entry in longest.values()]
    return tuple(sorted(found, key=lambda each: -each.times))


def _key(call: Call, result: Result) -> _Answered:
    return call.name, canonical(call.arguments), result.output


def _answered_calls(history: Sequence[Item]) -> Iterator[tuple[Call, Result]]:
    """Those of the tool loop that the history ends in."""
    rounds = rounds_of(history)
    start = len(rounds) - 1
    while start > 0 and any(isinstance(item, Result) for item in rounds[start].inputs):
        start -= 1
    for place in range(start + 1, len(rounds)):
        calls = {call.call_id: call for call in rounds[place - 1].calls}
        for item in rounds[place].inputs:
            if isinstance(item, Result) and item.call_id in calls:
                yield calls[item.call_id], item


def _repeated(times: int, turn: ObservedTurn, call: Call, result: Result) -> RepeatedCall:
    lines = [f"  {item_line(call)}", f"  {item_line(result, call.name)}"]
    asked = turn.attempt.model_requests[-1] if turn.attempt.model_requests else None
    if asked and asked.shown:
        shown = [
            each for made, each in _answered_calls(asked.shown.items) if _key(made, each)[:2] == _key(call, each)[:2]
        ]
        if not shown:
            lines.append("The gateway did not show the model this call with its result.")
        elif result.output in shown[-1].output:
            lines.append("The gateway showed the model that result.")
        else:
            lines += ["The gateway showed the model another result:", f"  {item_line(shown[-1], call.name)}"]
    return RepeatedCall(turn.number, call.name, times, tuple(lines))
