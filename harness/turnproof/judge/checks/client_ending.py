"""How a client ends: it answers the last calls, tells its user the answer, and takes no broken reply for one."""

from __future__ import annotations

import re
from collections.abc import Iterator

from turnproof.conversation import Call, Message, Result, from_model, words_of
from turnproof.jsonio import clip, quote
from turnproof.judge.checks.base import check
from turnproof.judge.context import ClientContext
from turnproof.judge.evidence import failure_line, item_line, item_lines
from turnproof.judge.gaps import gap_of_turn
from turnproof.judge.wrapping import has_text
from turnproof.protocols.base import Breach
from turnproof.scenario.model import is_malformed
from turnproof.transcript.resending import Resent, spoken
from turnproof.transcript.script import NO_TURN, Exit
from turnproof.transcript.turns import ObservedTurn

_NAMES_ERROR = re.compile(r"([\w.]*(error|exception)\w*|API Error):", re.IGNORECASE)
_TELLS_OF_FAILURE = re.compile(
    r"error|invalid|abort|interrupt|cancel|incomplete|failed to|malformed|cut off|resume", re.IGNORECASE
)


@check("client.cut-reply-accepted")
def cut_reply_sent_back(context: ClientContext) -> Iterator[Breach]:
    for resent in context.sequel.resent[:1]:
        source = resent.source
        was_whole = source.reply.finished or (source.said is not None and not source.plan.upstream.fails)
        if not (was_whole or source.exchange.ending == "left") and _is_taken_for_whole(context, resent):
            message = f"The reply of turn {source.number} broke off, and the client went on as if it were whole."
            lines = (_how_it_broke(source), *(f"  {line}" for line in item_lines(spoken(context.turn.history))[-4:]))
            yield Breach("client.cut-reply-accepted", message, lines, _fault(source), origin=source.number)


def _is_taken_for_whole(context: ClientContext, resent: Resent) -> bool:
    """A client may keep the item that was cut, if it tells the model so or lets the model go on with it."""
    turn, history = context.turn, spoken(context.turn.history)
    cut = next(reversed(spoken(resent.source.reply.items)), None)
    if isinstance(cut, Call):
        answers = [item for item in history if isinstance(item, Result) and item.call_id == cut.call_id]
        is_told = any(answer.error or _TELLS_OF_FAILURE.search(answer.output) for answer in answers)
        return is_malformed(cut) and bool(answers) and not is_told
    texts = [item.text.strip() for item in resent.items if isinstance(item, Message)]
    if not (isinstance(cut, Message) and cut.text.strip() in texts) or from_model(history[-1]):
        return False
    if context.of_server.script and turn.plan.number != NO_TURN:
        return turn.plan.number != resent.source.plan.number
    return not _TELLS_OF_FAILURE.search(words_of(history[-1]))


def _fault(turn: ObservedTurn) -> str:
    return "error" if turn.reply.failure else "reset" if turn.exchange.ending == "cut" else "early-end"


def _how_it_broke(turn: ObservedTurn) -> str:
    if turn.reply.failure:
        return f"the reply had {failure_line(turn.reply.failure)}"
    return "the connection broke" if turn.exchange.ending == "cut" else "the stream ended with no terminal event"


@check("client.call-unanswered")
def last_calls_answered(context: ClientContext) -> Iterator[Breach]:
    turn, script, end = context.turn, context.of_server.script, context.of_server.observed.exit
    if not (script and turn.settled and turn.reply.calls) or turn.plan.malformed or (end and end.status != 0):
        return
    turns = [sequel.turn for sequel in context.sequels.values()]
    if any(other.plan.parent == turn.plan.number for other in turns):
        return
    tries = [other for other in turns if other.plan.number == turn.plan.number and other.settled]
    continued = {sequel.source.number for sequel in context.sequels.values() if sequel.source}
    unreadable = [other.exchange.request_body for other in turns if not other.attempt.readable]
    if any(call.call_id.encode(errors="replace") in body for call in turn.reply.calls for body in unreadable):
        return
    is_due = any(plan.parent == turn.plan.number for plan in script.turns)
    if is_due and turn is tries[-1] and not any(other.number in continued for other in tries):
        lines = (*(f"  {item_line(call)}" for call in turn.reply.calls), *(end.last_lines if end else ()))
        yield Breach("client.call-unanswered", "The client never came back with its results.", lines, "never came")


@check("client.failed", "client.cut-reply-accepted", "client.answer-lost")
def end_of_process(context: ClientContext) -> Iterator[Breach]:
    turn, end, course = context.turn, context.of_server.observed.exit, context.of_server.course
    if end is None or not context.is_last:
        return
    printed = ("the client printed:", *end.last_lines) if end.last_lines else ("the client printed nothing",)
    may_give_up = course in ("model-failed", "unavailable") or turn.reply.stop == "limit" or turn.plan.malformed
    if end.status is None:
        yield Breach("client.failed", "The client did not end, and had to be stopped.", printed, "hangs")
    elif end.status and not (may_give_up or gap_of_turn(context.of_server)):
        yield Breach("client.failed", f"The client ended with status {end.status}. {_error_of(end)}".strip(), printed)
    elif end.status:
        return
    elif course == "model-failed" and not turn.reply.finished and turn.exchange.ok:
        message = "The reply broke off, and the client ended as if all had gone well."
        yield Breach("client.cut-reply-accepted", message, (_how_it_broke(turn), *printed), _fault(turn))
    elif turn.reply.stop == "end" and end.prints_answer and not has_text(end.output, turn.reply.text):
        lines = (f"- {quote(turn.reply.text)}", *printed)
        yield Breach("client.answer-lost", "The client did not print the text of the last reply.", lines)
    elif not (turn.settled or may_give_up or gap_of_turn(context.of_server)):
        yield Breach(
            "client.answer-lost", "The client got no answer, and ended as if all had gone well.", printed, "none"
        )


def _error_of(end: Exit) -> str:
    """The line that names the error. Python prints it last, and JavaScript before its stack."""
    lines = [line.strip() for line in (end.errors.strip() or end.output).splitlines() if line.strip()]
    naming = [line for line in lines if _NAMES_ERROR.match(line)] or lines
    return clip(naming[-1], 300) if naming else ""
