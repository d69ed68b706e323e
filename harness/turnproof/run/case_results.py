"""From a judged case to the result that reports are made of. The verdict and the hops are already redacted."""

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
from turnproof.judge.catalogue import rules
from turnproof.judge.outages import possible_outages
from turnproof.judge.verdict import Verdict
from turnproof.report.profiles import is_ordinary
from turnproof.results import CaseResult, LeftOut, Packed, RefusedTurn
from turnproof.run.step_views import step_views
from turnproof.scenario.cases import Case
from turnproof.scenario.loading import built_in_folder, is_in_suite
from turnproof.scenario.model import Scenario
from turnproof.transcript.model import Hop

_LONGEST_MESSAGE = 1_000


def result_of(case: Case, verdict: Verdict, hops: Sequence[Hop], *, keep_steps: bool) -> CaseResult:
    scenario = case.scenario
    built_in = is_built_in(scenario.path)
    result = judged_result(case.id, case.protocol.name, verdict, hops)
    result = replace(
        result,
        title=scenario.title,
        file=_built_in_file(scenario.path) if built_in else shown(scenario.path),
        built_in=built_in,
        route=case.route,
        client=case.client.name if case.client else None,
        tags=scenario.tags,
        features=tuple(sorted(case.features)),
        refusals=(),
        conditions=conditions_of_case(case) if result.judged or result.findings else {},
        packed=_packed(scenario, verdict),
    )
    if not keep_steps:
        return result
    asides = [hop for hop in hops if hop.aside]
    return replace(result, steps=step_views(verdict, asides, is_tool_loop=shows_traffic_if_clean(case)))


def shows_traffic_if_clean(case: Case) -> bool:
    """Whether a report may show its traffic even if it passes with no finding. Of others it shows only the items."""
    listed = planned(case)
    return is_ordinary(listed) or not listed.built_in


@cache
def _built_in_file(path: Path) -> str:
    return path.absolute().relative_to(built_in_folder().parent).as_posix()


def _packed(scenario: Scenario, verdict: Verdict) -> Packed | None:
    if scenario.packed is None:
        return None
    answered = [turn for turn in verdict.observed.turns.values() if turn.reply.finished]
    is_spoilt = any(rules()[finding.rule].spoils_the_turn for finding in verdict.findings)
    return Packed(scenario.packed, whole=len(answered) == len(scenario.turns) and not (verdict.gap or is_spoilt))


def judged_result(name: str, protocol: str, verdict: Verdict, hops: Sequence[Hop]) -> CaseResult:
    """The part of a result that follows from the traffic alone, which is all that a recording has."""
    asides = [hop for hop in hops if hop.aside]
    hops = [hop for hop in hops if not hop.aside]
    sent = [hop for hop in hops if hop.callee == "server"]
    usage = _usage([*sent, *asides], protocol)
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
    return result.with_gap(verdict.gap)


def _usage(sent: Sequence[Hop], protocol: str) -> Usage:
    total = Usage()
    for hop in sent:
        if hop.protocol and hop.protocol.name == protocol and hop.reading.reply.usage:
            total += hop.reading.reply.usage
    return total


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
    return LeftOut(
        id=case.id,
        protocol=case.protocol.name,
        why="unrun",
        built_in=is_built_in(case.scenario.path),
        route=case.route,
        tags=case.scenario.tags,
        features=tuple(sorted(case.features)),
        client=case.client.name if case.client else None,
    )


@cache
def is_built_in(path: Path) -> bool:
    return built_in_folder() in path.absolute().parents


@cache
def suite_version(*, for_clients: bool = False, for_engine: bool = False) -> str:
    """A digest of the built-in scenarios, whatever line ends a checkout gave them."""
    folder = built_in_folder()
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.yaml")):
        if is_in_suite(folder / name, for_clients=for_clients, for_engine=for_engine):
            content = (folder / name).read_bytes().replace(b"\r\n", b"\n")
            digest.update(name.encode() + b"\0" + content + b"\0")
    return digest.hexdigest()[:12]
