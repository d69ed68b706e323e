"""Attempts at a turn that were discarded, after which a real model was asked again. A fault in one still counts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from turnproof.judge.checks.base import check
from turnproof.judge.checks.prompt import history_in_prompt
from turnproof.judge.context import TurnContext
from turnproof.judge.evidence import failure_line
from turnproof.judge.expected import Histories
from turnproof.protocols.base import Breach
from turnproof.transcript.histories import history_of
from turnproof.transcript.model import Hop
from turnproof.transcript.turns import Attempt

_NOT_IMPLEMENTED = 501


@check(*history_in_prompt.rules, needs=history_in_prompt.needs, unless="model-requests")
def history_in_discarded_prompts(context: TurnContext) -> Iterator[Breach]:
    """A model may have left the script just because its history was damaged."""
    for attempt in context.turn.discarded:
        of_attempt = _context_of(attempt, context)
        if of_attempt.course == "answered" and history_in_prompt.can_run(of_attempt.evidence):
            yield from history_in_prompt.run(of_attempt)


def _context_of(attempt: Attempt, context: TurnContext) -> TurnContext:
    """The context that the turn would have if this attempt had been its only one."""
    turn = context.turn
    history, origins = history_of(turn.number, attempt.request, turn.parent)
    as_tried = replace(turn, attempt=attempt, history=history, origins=origins, discarded=(), token_check=None)
    return TurnContext(context.transcript, context.observed, Histories(context.observed), as_tried)


@check("turn.failed-once", needs=["real-model"], unless="model-requests")
def steering_answered(context: TurnContext) -> Iterator[Breach]:
    """A server may refuse a way of steering, such as `tool_choice`. It may not crash on it."""
    for hop in _other_requests(context):
        failure = hop.reading.reply.failure
        if failure and failure.status and failure.status >= 500 and failure.status != _NOT_IMPLEMENTED:
            message = f"One way of asking for the turn got HTTP {failure.status}, and another was answered."
            yield Breach("turn.failed-once", message, (failure_line(failure),), "steering")


def _other_requests(context: TurnContext) -> Iterator[Hop]:
    """The requests for this turn, besides the one that is judged and the one that counts its tokens."""
    turn = context.turn
    for hop in context.transcript.hops:
        if hop.turn != turn.number or hop.protocol is not turn.protocol:
            continue
        is_token_check = turn.token_check is not None and hop is turn.token_check.hop
        if hop is not turn.attempt.hop and not is_token_check:
            yield hop
