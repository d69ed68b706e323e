"""The tries of one case, and the one result that they add up to.

What was seen is never unseen: the result has the findings of every try. A later try can do only two things to an
earlier finding. It can tell how often the fault shows. And if the finding came from an outage beside other cases (a
timeout, a 429 or a 5xx) that is gone when the case runs alone, it can lower it to `turn.failed-under-load`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from turnproof.errors import TargetError
from turnproof.judge.catalogue import effects, rules
from turnproof.judge.findings import Finding, Frequency
from turnproof.judge.outages import Outage, outages_by_step
from turnproof.judge.verdict import Verdict
from turnproof.results import CaseResult, StepView
from turnproof.run.hiding import Public

UNDER_LOAD = "turn.failed-under-load"
# All that a timeout, a 429 or a 5xx brings about by itself. Any other finding stands, whatever a second try shows.
_OF_AN_OUTAGE = {
    "turn.failed",
    "wire.deadline",
    "wire.not-json",
    "wire.content-type",
    "error.shape",
    "error.wrong-status",
    "error.status-hidden",
    "error.cause-lost",
    "socket.upgrade-refused",
    "state.paging-broken",
    *(effect.rule for effect in effects("unfinished")),
}


@dataclass(frozen=True, slots=True)
class Try:
    verdict: Verdict  # with its secrets, unlike `public`
    public: Public
    logged: Mapping[int, Sequence[str]]
    beside_others: bool
    seconds: float
    halt: TargetError | None = None  # why it could not be played to its end

    @property
    def outages(self) -> dict[int, Outage]:
        return outages_by_step(self.public.transcript)

    @property
    def may_be_overloaded(self) -> bool:
        """Whether other cases may be the reason that it did not pass."""
        return self.beside_others and self.verdict.outcome != "passed" and bool(self.outages)


def standing_findings(tries: Sequence[Try]) -> list[list[Finding]]:
    """For each try, its findings, with those lowered that came from load alone."""
    findings = [list(each.public.verdict.findings) for each in tries]
    first, *later = tries
    if not (first.may_be_overloaded and later) or later[0].halt:
        return findings
    outages_alone = later[0].outages
    for turn, outage in first.outages.items():
        if turn not in outages_alone:
            following = [each for each in findings[0] if each.turn == turn and _comes_from_outage(each)]
            findings[0] = [each for each in findings[0] if each not in following]
            findings[0].append(_under_load(turn, outage, following))
    return findings


def main_try(tries: Sequence[Try]) -> Try:
    """The one that stands for the case in its cassette and its report: the first that fails, if one does."""
    for each, findings in zip(tries, standing_findings(tries), strict=True):
        if any(finding.fails(strict=False) for finding in findings):
            return each
    return next((each for each in reversed(tries) if not each.halt), tries[0])


def added_up(tries: Sequence[Try], result_of: Callable[[Try], CaseResult]) -> CaseResult:
    main = main_try(tries)
    result = result_of(main)
    standing = list(zip(tries, standing_findings(tries), strict=True))
    findings: list[Finding] = []
    steps = {step.number: step for step in result.steps}
    for each, own in sorted(standing, key=lambda pair: pair[0] is not main):
        known = {finding.symptom for finding in findings}
        new = [finding for finding in own if finding.symptom not in known]
        findings += (_with_log(finding, each.logged) for finding in new)
        if new and each is not main:
            _add_traffic(steps, result_of(each).steps, {finding.turn for finding in new})
    findings = [replace(finding, frequency=_frequency(finding, standing)) for finding in findings]
    findings = [_with_script(finding, result.findings) for finding in findings]
    findings.sort(key=lambda finding: (finding.level != "must", finding.turn))
    return replace(result, findings=tuple(findings), steps=tuple(step for _, step in sorted(steps.items())))


def _with_log(finding: Finding, logged: Mapping[int, Sequence[str]]) -> Finding:
    """A finding of a step at which the target crashed shows what it logged then."""
    is_telling = finding.level == "must" or finding.rule == UNDER_LOAD
    return replace(finding, log=tuple(logged.get(finding.turn, ()))) if is_telling else finding


def _with_script(finding: Finding, of_main_try: Sequence[Finding]) -> Finding:
    """A fault that comes and goes gets none, since one run of a script could not tell that it is fixed."""
    for other in of_main_try:
        is_same = (other.symptom, other.turn, other.message) == (finding.symptom, finding.turn, finding.message)
        if is_same and finding.frequency is None:
            return replace(finding, script=other.script)
    return finding


def _add_traffic(steps: dict[int, StepView], of_other_try: Sequence[StepView], turns: set[int]) -> None:
    for step in of_other_try:
        if step.number in turns:
            shown = steps.get(step.number)
            steps[step.number] = replace(shown, wire=shown.wire + step.wire) if shown and shown.wire else step


def _frequency(finding: Finding, standing: Sequence[tuple[Try, list[Finding]]]) -> Frequency | None:
    """None for a fault that showed in every try. A try that the target did not live through tells nothing."""
    beside: list[bool] = []
    alone: list[bool] = []
    for each, findings in standing:
        shows = any(other.symptom == finding.symptom for other in findings)
        if shows or not each.halt:
            (beside if each.beside_others else alone).append(shows)
    if finding.level != "must" or all([*beside, *alone]):
        return None
    return Frequency(seen_beside=sum(beside), runs_beside=len(beside), seen_alone=sum(alone), runs_alone=len(alone))


def _comes_from_outage(finding: Finding) -> bool:
    return all(each.rule in _OF_AN_OUTAGE for each in (finding, *finding.consequences))


def _under_load(turn: int, outage: Outage, following: Sequence[Finding]) -> Finding:
    return Finding(
        rule=UNDER_LOAD,
        level=rules()[UNDER_LOAD].level,
        turn=turn,
        message=f"A turn got {outage.kind} while other cases ran, and not when its case ran again alone.",
        evidence=(outage.detail,),
        subject=outage.kind,
        change=rules()[UNDER_LOAD].change,
        consequences=tuple(replace(finding, consequences=()) for finding in following),
    )
