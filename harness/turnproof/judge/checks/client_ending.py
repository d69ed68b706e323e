"""How a client ends: it answers the last calls, prints the answer, and does not take a broken reply for a whole one."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from turnproof.conversation import Call, Item, Message, Result, from_model, words_of
from turnproof.jsonio import clip, quote
from turnproof.judge.checks.base import check
from turnproof.judge.client_gaps import stopped_in_long_session
from turnproof.judge.context import ClientContext
from turnproof.judge.evidence import failure_line, item_line, item_lines
from turnproof.judge.gaps import gap_of_turn
from turnproof.judge.wrapping import has_text, is_worded_freely
from turnproof.protocols.base import Breach
from turnproof.scenario.model import is_malformed
from turnproof.transcript.flaws import own_refusal
from turnproof.transcript.resending import Resent, spoken
from turnproof.transcript.script import NO_TURN, Exit
from turnproof.transcript.turns import ObservedTurn

_NAMES_ERROR = re.compile(r"([\w.]*(error|exception)\w*|API Error):", re.IGNORECASE)
_REPORTS_FAILURE = re.compile(
    r"error|invalid|abort|interrupt|cancel|incomplete|failed to|malformed|cut off|resume", re.IGNORECASE
)
_REPORTS_GIVING_UP = re.compile(
    rf"{_REPORTS_FAILURE.pattern}|fail|exception|unknown|cannot|limit|too many|unavailable|\b[45]\d\d\b", re.IGNORECASE
)


@check("client.cut-reply-accepted")
def cut_reply_sent_back(context: ClientContext) -> Iterator[Breach]:
    if not context.sequel.resent:
        return
    latest = context.sequel.resent[0]
    source = latest.source
    if not (_broke_off(source) and _is_taken_for_whole(context, latest)):
        return
    message = f"The reply of turn {source.number} broke off, and the client went on as if it were whole."
    lines = [_how_it_broke(source)]
    lines += [f"  {line}" for line in item_lines(spoken(context.turn.history))[-4:]]
    yield Breach("client.cut-reply-accepted", message, tuple(lines), _kind_of_break(source), origin=source.number)


def _broke_off(turn: ObservedTurn) -> bool:
    """Whether the reply was cut short, and not because the client hung up."""
    if turn.reply.finished or turn.exchange.ending == "left":
        return False
    was_scripted_whole = turn.said is not None and not turn.plan.upstream.fails
    return not was_scripted_whole


def _is_taken_for_whole(context: ClientContext, resent: Resent) -> bool:
    """A client may keep the item that was cut, if it tells the model so or lets the model go on with it."""
    received = spoken(resent.source.reply.items)
    cut = received[-1] if received else None
    if isinstance(cut, Call):
        return _runs_cut_call(cut, spoken(context.turn.history))
    if isinstance(cut, Message):
        return _goes_on_after_cut_text(context, resent, cut)
    return False


def _runs_cut_call(cut: Call, history: Sequence[Item]) -> bool:
    """Whether half a call got a result, and no result says that something went wrong."""
    results = [item for item in history if isinstance(item, Result) and item.call_id == cut.call_id]
    if not (is_malformed(cut) and results):
        return False
    return not any(result.error or _REPORTS_FAILURE.search(result.output) for result in results)


def _goes_on_after_cut_text(context: ClientContext, resent: Resent, cut: Message) -> bool:
    turn = context.turn
    sent_texts = [item.text.strip() for item in resent.items if isinstance(item, Message)]
    if cut.text.strip() not in sent_texts:
        return False
    newest = spoken(turn.history)[-1]
    if from_model(newest):
        return False  # the model is asked to finish its text
    if context.of_server.script and turn.plan.number != NO_TURN:
        is_retry = turn.plan.number == resent.source.plan.number
        return not is_retry
    return not _REPORTS_FAILURE.search(words_of(newest))


def _kind_of_break(turn: ObservedTurn) -> str:
    """By the names that `upstream.fault` has in a scenario."""
    if turn.reply.failure:
        return "error"
    if turn.exchange.ending == "cut":
        return "reset"
    return "early-end"


def _how_it_broke(turn: ObservedTurn) -> str:
    if turn.reply.failure:
        return f"the reply had {failure_line(turn.reply.failure)}"
    if turn.exchange.ending == "cut":
        return "the connection broke"
    return "the stream ended with no terminal event"


@check("client.call-unanswered")
def last_calls_answered(context: ClientContext) -> Iterator[Breach]:
    turn, process = context.turn, context.of_server.observed.exit
    if process and process.status != 0:
        return  # `end_of_process` judges a client that crashed or hung
    if not _results_are_due(context) or _may_have_come_back(context):
        return
    if _is_in_trouble(context) and (process is None or _tells_of_failure(process, turn)):
        return
    if (
        process
        and context.is_last
        and stopped_in_long_session(context.of_server.transcript, context.of_server.observed)
    ):
        return
    lines = [f"  {item_line(call)}" for call in turn.reply.calls]
    if process:
        lines += process.last_lines
    yield Breach("client.call-unanswered", "The client never came back with its results.", tuple(lines), "never came")


def _results_are_due(context: ClientContext) -> bool:
    """Whether the reply has calls that can be run, and the scenario goes on after them."""
    turn, script = context.turn, context.of_server.script
    if not (script and turn.settled and turn.reply.calls):
        return False
    return any(plan.parent == turn.plan.number for plan in script.turns)


def _may_have_come_back(context: ClientContext) -> bool:
    """Whether the client went on from this turn of the scenario, or asked for it again."""
    turn, sequels = context.turn, context.sequels.values()
    all_turns = [sequel.turn for sequel in sequels]
    for other in all_turns:
        if other.plan.parent == turn.plan.number:
            return True
        if not other.attempt.readable and _names_a_call(other.exchange.request_body, turn.reply.calls):
            return True
    repeats = [other for other in all_turns if other.plan.number == turn.plan.number and other.settled]
    continued = {sequel.source.number for sequel in sequels if sequel.source}
    return turn is not repeats[-1] or any(other.number in continued for other in repeats)


def _names_a_call(body: bytes, calls: Sequence[Call]) -> bool:
    return any(call.call_id.encode(errors="replace") in body for call in calls)


@check("client.failed", "client.cut-reply-accepted", "client.answer-lost")
def end_of_process(context: ClientContext) -> Iterator[Breach]:
    process = context.of_server.observed.exit
    if process is None or not context.is_last:
        return
    if process.status is None:
        yield Breach("client.failed", "The client did not end, and had to be stopped.", _printed(process), "hangs")
    elif process.status == 0:
        yield from _check_success(context, process)
    elif not _may_give_up(context):
        message = f"The client ended with status {process.status}. {_error_line(process)}".strip()
        yield Breach("client.failed", message, _printed(process))


def _check_success(context: ClientContext, process: Exit) -> Iterator[Breach]:
    """A client that ends with status 0 has to have got a whole answer, and to have printed it."""
    turn, printed = context.turn, _printed(process)
    if context.of_server.course == "model-failed" and not turn.reply.finished and turn.exchange.ok:
        message = "The reply broke off, and the client ended as if all had gone well."
        yield Breach("client.cut-reply-accepted", message, (_how_it_broke(turn), *printed), _kind_of_break(turn))
    elif turn.reply.stop == "end" and process.prints_answer and not has_text(process.output, turn.reply.text):
        lines = (f"- {quote(turn.reply.text)}", *printed)
        yield Breach("client.answer-lost", "The client did not print the text of the last reply.", lines)
    elif not (turn.settled or _may_give_up(context)):
        message = "The client got no answer, and ended as if all had gone well."
        yield Breach("client.answer-lost", message, printed, "none")
    elif turn.plan.upstream.status and not turn.exchange.ok and not _tells_of_failure(process, turn):
        message = f"The client got HTTP {turn.exchange.status}, and ended as if all had gone well."
        yield Breach("client.answer-lost", message, printed, "error")


def _tells_of_failure(process: Exit, turn: ObservedTurn) -> bool:
    """Whether a client that ended with status 0 has at least printed that it gave up."""
    printed = process.errors + process.output.replace(turn.reply.text, "")
    return bool(_REPORTS_GIVING_UP.search(printed))


def _is_in_trouble(context: ClientContext) -> bool:
    """Whether the reply has a call that is wrong, whose tool fails, or whose tool returns an image."""
    turn, script = context.turn, context.of_server.script
    if turn.plan.malformed:
        return True
    for plan in script.turns if script else ():
        if plan.parent == turn.plan.number and any(map(is_worded_freely, plan.inputs)):
            return True
    return False


def _may_give_up(context: ClientContext) -> bool:
    """Whether the last turn left the client with nothing to go on from."""
    turn = context.turn
    if context.of_server.course in ("model-failed", "unavailable"):
        return True
    if turn.reply.stop == "limit" or _is_in_trouble(context):
        return True
    if context.of_server.course == "invalid" and not own_refusal(turn):
        return True  # a server may refuse the malformed arguments that the model gave earlier
    has_calls = bool(turn.reply.calls)
    reason_fits = context.of_server.delivery.stops_for_calls(has_calls=has_calls) == has_calls
    if context.of_server.delivery_is_odd and not reason_fits:
        return True
    if stopped_in_long_session(context.of_server.transcript, context.of_server.observed):
        return True
    return gap_of_turn(context.of_server) is not None


def _printed(process: Exit) -> tuple[str, ...]:
    if not process.last_lines:
        return ("the client printed nothing",)
    return "the client printed:", *process.last_lines


def _error_line(process: Exit) -> str:
    """The line that names the error. Python prints it last, and JavaScript before its stack."""
    text = process.errors.strip() or process.output
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not lines:
        return ""
    candidates = [line for line in lines if _NAMES_ERROR.match(line)] or lines
    return clip(candidates[-1], 300)
