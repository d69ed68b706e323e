"""Telling an outage from a server that answers certain valid requests with 503.

A 503 says that the server is down, so by itself it gives a case no verdict. But where the mock is the model, a plain
tool loop costs nothing. If that works and the case then gets its 503 again, twice over, the request is what fails.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import replace

from turnproof.combining.packs import case_with
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.run.tries import Try
from turnproof.scenario.cases import Case

_ROUNDS = 2
_KIND = "HTTP 503"

Play = Callable[[Case], Awaitable[Try]]


async def with_false_outage_judged(case: Case, played: Try, play: Play) -> Try:
    """The try, with a finding in place of its outage if that turns out to be the request's own."""
    step = _step_with_503(played)
    if step is None or case.client or not played.transcript.facts.mocked:
        return played
    plain_loop = case_with(["streamed"] if case.stream else [], "experiment", case.protocol, case.route)
    for _ in range(_ROUNDS):
        control = await play(plain_loop)
        if control.halt or control.outages or _step_with_503(await play(case)) != step:
            return played

    finding = _finding_for(case, step, played.outages[step].detail)
    return replace(played, verdict=replace(played.verdict, findings=(finding, *played.verdict.findings), gap=None))


def _finding_for(case: Case, step: int, detail: str) -> Finding:
    """An invalid turn has to be refused, so there only the status is wrong."""
    how_often = f"got {_KIND} {_ROUNDS + 1} times, while plain tool loops in between were answered."
    if any(turn.number == step and turn.flaw for turn in case.scenario.turns):
        rule = rules()["error.wrong-status"]
        message = f"An invalid turn {how_often}"
        return Finding(rule.id, rule.level, step, message, (detail,), subject="refusal as 503", change=rule.change)
    rule = rules()["turn.failed"]
    return Finding(rule.id, rule.level, step, f"A valid turn {how_often}", (detail,), change=_KIND)


def _step_with_503(played: Try) -> int | None:
    if played.halt or played.verdict.outcome != "error":
        return None
    for hop in played.transcript.hops:
        is_down = hop.exchange.status == 503 and "retry-after" not in hop.exchange.headers
        if is_down and hop.callee == "server" and hop.turn in played.outages:
            return hop.turn
    return None
