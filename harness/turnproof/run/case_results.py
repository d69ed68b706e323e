"""From a judged case to the result that reports are made of. Its secrets are gone already."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from turnproof.conversation import Usage
from turnproof.diagnosis.case_conditions import conditions_of_case
from turnproof.files import shown
from turnproof.jsonio import clip
from turnproof.judge.evidence import failure_line, item_lines
from turnproof.judge.outages import possible_outages
from turnproof.judge.verdict import Verdict
from turnproof.protocols import readable
from turnproof.results import CaseResult, LeftOut, RefusedTurn, StepView, WireView
from turnproof.scenario.cases import Case
from turnproof.scenario.loading import built_in_folder, is_in_suite
from turnproof.transcript.model import Hop
from turnproof.transcript.turns import Attempt
from turnproof.wire import Exchange

_LONGEST_BODY = 40_000
_LONGEST_MESSAGE = 1_000


def result_of(case: Case, verdict: Verdict, hops: Sequence[Hop], *, keep_steps: bool) -> CaseResult:
    scenario = case.scenario
    built_in = is_built_in(scenario.path)
    result = judged_result(case.id, case.protocol.name, verdict, hops, keep_steps=keep_steps)
    return replace(
        result,
        title=scenario.title,
        file=f"scenarios/{scenario.id}.yaml" if built_in else shown(scenario.path),
        built_in=built_in,
        route=case.route,
        client=case.client.name if case.client else None,
        tags=scenario.tags,
        features=tuple(sorted(case.features)),
        refusals=(),
        conditions=conditions_of_case(case) if result.judged or result.findings else {},
    )


def judged_result(name: str, protocol: str, verdict: Verdict, hops: Sequence[Hop], *, keep_steps: bool) -> CaseResult:
    """The part of a result that follows from the traffic."""
    sent = [hop for hop in hops if hop.callee == "server"]
    replies = (hop.reading.reply for hop in sent if hop.protocol and hop.protocol.name == protocol)
    usage = sum((reply.usage for reply in replies if reply.usage), Usage())
    steps = _steps(verdict) if keep_steps else ()
    result = CaseResult(
        id=name,
        protocol=protocol,
        outcome=verdict.outcome,
        turns=len(sent),
        findings=verdict.findings,
        excused=verdict.excused,
        unchecked=verdict.unchecked,
        disturbed=bool(possible_outages(hops)),
        input_tokens=usage.input,
        output_tokens=usage.output,
        upstream=_upstream_protocol(verdict),
        refusals=tuple(_refused_turns(verdict)),
    )
    result = result.with_gap(verdict.gap)
    return replace(result, steps=tuple(sorted(steps, key=lambda step: step.number)))


def _upstream_protocol(verdict: Verdict) -> str | None:
    for turn in verdict.observed.turns.values():
        if turn.attempt.model_requests:
            return turn.attempt.model_requests[0].protocol.name
    return None


def _refused_turns(verdict: Verdict) -> Iterator[RefusedTurn]:
    for turn in verdict.observed.turns.values():
        is_on_purpose = turn.plan.expect.rejected is True or turn.plan.upstream.fails
        if turn.reply.failure and not is_on_purpose:
            yield RefusedTurn(turn.number, turn.exchange.status, clip(turn.reply.failure.message, _LONGEST_MESSAGE))


def planned(case: Case) -> LeftOut:
    """A case as a report has it until it has run."""
    scenario = case.scenario
    built_in, features = is_built_in(scenario.path), tuple(sorted(case.features))
    client = case.client.name if case.client else None
    return LeftOut(case.id, case.protocol.name, "unrun", built_in, case.route, scenario.tags, features, client)


@cache
def is_built_in(path: Path) -> bool:
    return built_in_folder() in path.absolute().parents


@cache
def suite_version(*, for_clients: bool = False, for_engine: bool = False) -> str:
    """A digest of the built-in scenarios, whatever line ends a checkout gave them."""
    folder, digest = built_in_folder(), hashlib.sha256()
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.yaml"))
    for name in (name for name in names if is_in_suite(folder / name, for_clients, for_engine)):
        digest.update(b"%s\0%s\0" % (name.encode(), (folder / name).read_bytes().replace(b"\r\n", b"\n")))
    return digest.hexdigest()[:12]


def _steps(verdict: Verdict) -> Iterator[StepView]:
    """Every step, with the traffic of those that have a finding."""
    turns, at_fault = verdict.observed.turns, {finding.turn for finding in verdict.findings}
    at_fault.update(number for number, turn in turns.items() if verdict.gap and turn.reply.failure)
    names = {call.call_id: call.name for turn in turns.values() for call in turn.reply.calls}
    for number, turn in turns.items():
        reply = turn.reply
        got = [*item_lines(reply.items), *([failure_line(reply.failure)] if reply.failure else [])]
        attempts = (
            [*turn.discarded, turn.attempt, *filter(None, [turn.token_check, turn.plain_twin])]
            if number in at_fault
            else []
        )
        yield StepView(
            number=number,
            parent=turn.parent.number if turn.parent else None,
            sent=tuple(item_lines(turn.inputs, names)),
            got=tuple(got),
            wire=(*(view for attempt in attempts for view in _attempt_views(attempt)), *_leak_views(verdict, number)),
        )
    for step in verdict.observed.storage_steps:
        plan = step.plan
        wire = tuple(_views("client", step.exchanges[:4])) if plan.number in at_fault else ()
        wire += tuple(_leak_views(verdict, plan.number))
        yield StepView(plan.number, plan.of, (plan.action,), (f"HTTP {step.exchanges[-1].status}",), wire)


def _leak_views(verdict: Verdict, step: int) -> Iterator[WireView]:
    """The traffic of the conversations that leaked into a step."""
    sources = {id(leak.source[0]): leak.source for leak in verdict.leaks if leak.turn == step and leak.source}
    for source in sources.values():
        for hop in source[:3]:
            yield from _views("other-client" if hop.callee == "server" else "other-model", [hop.exchange])


def _attempt_views(attempt: Attempt) -> Iterator[WireView]:
    yield from _views("client", [attempt.exchange])
    yield from _views("model", [asked.exchange for asked in attempt.model_requests[-3:]])


def _views(side: str, exchanges: Sequence[Exchange]) -> Iterator[WireView]:
    for exchange in exchanges:
        request = exchange.request_body.decode(errors="replace")
        yield WireView(
            side=side,
            method=exchange.method,
            url=exchange.url,
            request_headers=dict(exchange.request_headers),
            request=clip(request, _LONGEST_BODY),
            status=exchange.status,
            response=clip(readable(exchange.body).decode(errors="replace"), _LONGEST_BODY),
            ending=exchange.ending,
            content_type=exchange.headers.get("content-type", ""),
            shortened=len(request) > _LONGEST_BODY,
        )
