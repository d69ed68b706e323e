"""The tries of a turn after which a real model was asked again. What went wrong in one stays a finding."""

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


@check(*history_in_prompt.rules, needs=history_in_prompt.needs, unless="model-requests")
def history_in_discarded_prompts(context: TurnContext) -> Iterator[Breach]:
    """A model may have left the script just because its history was damaged."""
    turn = context.turn
    for attempt in turn.discarded:
        history, origins = history_of(turn.number, attempt.request, turn.parent)
        as_tried = replace(turn, attempt=attempt, history=history, origins=origins, discarded=(), token_check=None)
        tried = TurnContext(context.transcript, context.observed, Histories(context.observed), as_tried)
        if tried.course == "answered" and history_in_prompt.can_run(tried.evidence):
            yield from history_in_prompt.run(tried)


@check("turn.failed-once", needs=["real-model"], unless="model-requests")
def steering_answered(context: TurnContext) -> Iterator[Breach]:
    """A server may refuse a way of steering, such as `tool_choice`. It may not crash on it."""
    turn = context.turn
    judged = [turn.attempt.hop, turn.token_check.hop if turn.token_check else None]
    for hop in context.transcript.hops:
        if hop.turn != turn.number or hop.protocol is not turn.protocol or any(hop is each for each in judged):
            continue
        failure = hop.reading.reply.failure
        if failure and failure.status and failure.status >= 500 and failure.status != 501:
            message = f"One way of asking for the turn got HTTP {failure.status}, and another was answered."
            yield Breach("turn.failed-once", message, (failure_line(failure),), "steering")
