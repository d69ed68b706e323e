"""The tries of one case, and the one result that they add up to.

Most cases get one try. `--target-repeat` and `reruns.py` say which get more. The result has the findings of every try,
so a second try that passes never hides what the first one showed. A later try can do only two things to a finding:

- It can tell how often the fault shows.
- If the finding came from an outage beside other cases (a timeout, a 429 or a 5xx) that is gone when the case runs
  alone, it can lower the finding to `turn.failed-under-load`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from turnproof.errors import TargetError
from turnproof.judge.catalogue import effects, rules
from turnproof.judge.findings import Finding, Frequency
from turnproof.judge.outages import Outage, outages_by_step
from turnproof.judge.rates import Rate
from turnproof.judge.verdict import Verdict
from turnproof.results import CaseResult, StepView, Tally
from turnproof.transcript.model import Transcript
from turnproof.transcript.turns import Observed

UNDER_LOAD = "turn.failed-under-load"
# The rules that a timeout, a 429 or a 5xx breaks by itself. Any other finding stands, whatever a second try shows.
_BROKEN_BY_AN_OUTAGE = {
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
    """One playing of a case. Its transcript and its verdict are redacted, if any output shows them."""

    transcript: Transcript
    verdict: Verdict
    unredacted_turns: Observed  # for the caller of a tool loop
    replayable: bool  # False if the verdict rests on a secret
    target_log: Mapping[int, Sequence[str]]  # by step: what the target logged as it crashed
    beside_others: bool
    seconds: float
    halt: TargetError | None  # why it could not be played to its end
    met_crash: bool = False  # the target crashed meanwhile, and has been started again

    @property
    def outages(self) -> dict[int, Outage]:
        return outages_by_step(self.transcript)

    @property
    def may_be_overloaded(self) -> bool:
        """Whether other cases may be the reason that it did not pass."""
        return self.beside_others and self.verdict.outcome != "passed" and bool(self.outages)


def with_load_discounted(tries: Sequence[Try]) -> list[Try]:
    """The tries, with those findings of the first one lowered that the second, which ran alone, puts down to load."""
    first, *later = tries
    if not later or later[0].halt or not first.may_be_overloaded:
        return list(tries)
    findings = list(first.verdict.findings)
    outages_alone = later[0].outages
    for turn, outage in first.outages.items():
        if turn in outages_alone:
            continue
        from_outage = [finding for finding in findings if finding.turn == turn and _comes_from_outage(finding)]
        findings = [finding for finding in findings if finding not in from_outage]
        findings.append(_failed_under_load(turn, outage, from_outage))
    return [replace(first, verdict=replace(first.verdict, findings=tuple(findings))), *later]


def _comes_from_outage(finding: Finding) -> bool:
    return all(each.rule in _BROKEN_BY_AN_OUTAGE for each in (finding, *finding.consequences))


def _failed_under_load(turn: int, outage: Outage, consequences: Sequence[Finding]) -> Finding:
    rule = rules()[UNDER_LOAD]
    return Finding(
        rule=UNDER_LOAD,
        level=rule.level,
        turn=turn,
        message=f"A turn got {outage.kind} while other cases ran, and not when its case ran again alone.",
        evidence=(outage.detail,),
        subject=outage.kind,
        change=rule.change,
        consequences=tuple(replace(finding, consequences=()) for finding in consequences),
    )


def main_try(tries: Sequence[Try]) -> Try:
    """The try that stands for the case in its cassette and its report: the first that fails, or else the last.

    One that passed comes before a later one in which the model left the script.
    """
    for original, discounted in zip(tries, with_load_discounted(tries), strict=True):
        if discounted.verdict.outcome == "failed":
            return original
    whole = [each for each in tries if not each.halt]
    passed = [each for each in whole if each.verdict.outcome == "passed"]
    return (passed or whole or tries[:1])[-1]


def combined_result(
    tries: Sequence[Try], result_of: Callable[[Try], CaseResult], *, repeated: bool = False
) -> CaseResult:
    """The result of the main try, with the findings that only other tries showed, and the traffic of those."""
    main = main_try(tries)
    result = result_of(main)
    discounted = with_load_discounted(tries)
    main_first = sorted(zip(tries, discounted, strict=True), key=lambda pair: pair[0] is not main)

    findings: list[Finding] = []
    steps = {step.number: step for step in result.steps}
    for original, counted in main_first:
        known = {finding.symptom for finding in findings}
        new = [finding for finding in counted.verdict.findings if finding.symptom not in known]
        if new and original is not main:
            _add_traffic(steps, result_of(original).steps, turns={finding.turn for finding in new})
        for finding in new:
            finding = _with_log(finding, original.target_log)
            if main.transcript.facts.mocked or not repeated:  # a real model varies by itself, and not by load
                finding = replace(finding, frequency=_frequency(finding, discounted))
            if repeated:
                finding = replace(finding, rate=_rate(finding, discounted))
            findings.append(_with_script(finding, result.findings))

    findings.sort(key=lambda finding: (finding.level != "must", finding.turn))
    result = replace(result, findings=tuple(findings), steps=tuple(steps[number] for number in sorted(steps)))
    return replace(result, tally=_tally(discounted)) if repeated or not main.transcript.facts.mocked else result


def _counted(tries: Sequence[Try]) -> list[Try]:
    """A try that was cut short tells nothing, unless it had shown a fault by then."""
    return [each for each in tries if each.verdict.findings or not each.halt]


def _rate(finding: Finding, tries: Sequence[Try]) -> Rate:
    rate = Rate()
    for each in _counted(tries):
        shows = any(other.symptom == finding.symptom for other in each.verdict.findings)
        rate += Rate(seen=int(shows), of=1)
    return rate


def _tally(tries: Sequence[Try]) -> Tally:
    counted = _counted(tries)
    broken_rules: Counter[str] = Counter()
    steered = Rate()
    for each in counted:
        broken_rules.update({finding.rule for finding in each.verdict.findings})
        for turn in each.verdict.observed.turns.values():
            if turn.plan.calls and turn.attempt.control == "steered" and turn.reply.finished:
                steered += Rate(seen=int(bool(turn.discarded or turn.missed)), of=1)
    outcomes = Counter[str](each.verdict.outcome for each in counted)
    return Tally(runs=len(counted), outcomes=dict(outcomes), rules=dict(broken_rules), steered=steered)


def _add_traffic(steps: dict[int, StepView], of_other_try: Sequence[StepView], turns: set[int]) -> None:
    for step in of_other_try:
        if step.number not in turns:
            continue
        shown = steps.get(step.number)
        if shown and shown.wire:
            steps[step.number] = replace(shown, wire=step.wire + shown.wire)
        else:
            steps[step.number] = step


def _with_log(finding: Finding, target_log: Mapping[int, Sequence[str]]) -> Finding:
    """A finding at a step where the target crashed shows what the target logged then."""
    if finding.level == "must" or finding.rule == UNDER_LOAD:
        return replace(finding, log=tuple(target_log.get(finding.turn, ())))
    return finding


def _frequency(finding: Finding, tries: Sequence[Try]) -> Frequency | None:
    """None for a `should`, and for a fault that showed in every try."""
    if finding.level != "must":
        return None
    beside: list[bool] = []
    alone: list[bool] = []
    for each in tries:
        shows = any(other.symptom == finding.symptom for other in each.verdict.findings)
        if not shows and _ended_before(each, finding):
            continue
        if each.beside_others:
            beside.append(shows)
        else:
            alone.append(shows)
    if all(beside) and all(alone):
        return None
    return Frequency(seen_beside=sum(beside), runs_beside=len(beside), seen_alone=sum(alone), runs_alone=len(alone))


def _ended_before(played: Try, finding: Finding) -> bool:
    """A try that a crash, a timeout or an error page kept from a fault's turn tells nothing of that fault."""
    return played.halt is not None or any(turn <= finding.turn for turn in played.outages)


def _with_script(finding: Finding, of_main_try: Sequence[Finding]) -> Finding:
    """A fault that comes and goes gets no script, since one run of a script could not tell that it is fixed."""
    if finding.frequency or (finding.rate and finding.rate.seen < finding.rate.of):
        return finding
    for other in of_main_try:
        if (other.symptom, other.turn, other.message) == (finding.symptom, finding.turn, finding.message):
            return replace(finding, script=other.script)
    return finding
