"""Which of a server's faults makes a real client fail, where the client met several.

A fault is ruled out if the same client met it in another case and coped. Of those that are left, each is taken away in
turn. The one without which the client works, although the others are still there, is the cause. If none stands out,
the failure stays a cause of its own, and names them all.
"""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.diagnosis.conditions import leading
from turnproof.diagnosis.cuts import without
from turnproof.diagnosis.explaining import Explainer, FindCase
from turnproof.diagnosis.lab import Lab, Trial
from turnproof.diagnosis.occurrences import Explanation, Occurrence
from turnproof.diagnosis.sketch import Sketch, sketch_of
from turnproof.judge.blame import BROKEN_BY_SERVER
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Symptom
from turnproof.results import CaseResult


def is_crash(occurrence: Occurrence) -> bool:
    return occurrence.symptom.rule == BROKEN_BY_SERVER


def open_crashes(explainer: Explainer) -> list[Occurrence]:
    return [each for occurrences in explainer.open.values() for each in occurrences if is_crash(each)]


def place_crashes(explainer: Explainer) -> None:
    """Those that the run's own cases leave one suspect for, and then those that are like them."""
    for crash in open_crashes(explainer):
        suspects = _suspects(explainer, crash)
        if len({each.symptom.rule for each in suspects}) == 1:
            explainer.explain(suspects[0], crash)

    for crash in open_crashes(explainer):
        proven = [each for each in _suspects(explainer, crash) if _has_caused_the_like(each, crash)]
        if len(proven) == 1:
            explainer.explain(proven[0], crash)


def _has_caused_the_like(suspect: Explanation, crash: Occurrence) -> bool:
    """In another case it was enough to make this client fail in this very way."""
    return any(each.symptom == crash.symptom and each.case.client == crash.case.client for each in suspect.occurrences)


async def place_crashes_by_experiment(explainer: Explainer, lab: Lab, find_case: FindCase) -> None:
    found: dict[tuple[object, ...], Explanation | None] = {}  # by the client, its failure and the suspects
    for crash in open_crashes(explainer):
        suspects, case = _suspects(explainer, crash), find_case(crash.case)
        if _has_unexplained_suspect(explainer, crash):
            continue
        key = crash.case.client, crash.symptom, *suspects
        if key not in found and case and crash.finding.known is None:
            found[key] = await _culprit_among(suspects, sketch_of(case), lab)
        if culprit := found.get(key):
            explainer.explain(culprit, crash)


async def _culprit_among(suspects: list[Explanation], sketch: Sketch, lab: Lab) -> Explanation | None:
    left = list(suspects)
    for suspect in suspects:
        for condition in leading(suspect.trigger):
            if len(left) > 1 and suspect in left:
                left = _narrowed(left, await lab.run(without(sketch, [condition])))
    return left[0] if len(left) == 1 else None


def _narrowed(suspects: list[Explanation], trial: Trial | None) -> list[Explanation]:
    """If the client still fails, the culprit is still there. If it works, the culprit is gone."""
    if trial is None or not (trial.result.client and trial.result.judged):
        return suspects
    fails = _client_fails(trial.result)
    return [each for each in suspects if bool(trial.finding(each.symptom)) == fails]


def _suspects(explainer: Explainer, crash: Occurrence) -> list[Explanation]:
    suspects = []
    for explanation in explainer.explanations:
        if _may_upset_client(explanation.symptom):
            cases = [each.case for each in explanation.occurrences if not is_crash(each)]
            if any(case is crash.case for case in cases) and not _coped(crash.case, cases):
                suspects.append(explanation)
    return suspects


def _has_unexplained_suspect(explainer: Explainer, crash: Occurrence) -> bool:
    """A fault that got no experiments may be the culprit too, so the others must not be blamed in its place."""
    for symptom, occurrences in explainer.open.items():
        if _may_upset_client(symptom) and any(each.case is crash.case for each in occurrences):
            return True
    return False


def _may_upset_client(symptom: Symptom) -> bool:
    rule = rules().get(symptom.rule)
    return rule is not None and rule.reaches_client and symptom.party == "server" and rule.id != BROKEN_BY_SERVER


def _coped(crashed: CaseResult, cases: Sequence[CaseResult]) -> bool:
    same_client = (case for case in cases if (case.client, case.protocol) == (crashed.client, crashed.protocol))
    return not all(map(_client_fails, same_client))


def _client_fails(case: CaseResult) -> bool:
    shown = (each for root in case.findings for each in root.with_consequences)
    return any(finding.is_of_client and finding.party == "server" for finding in shown)
