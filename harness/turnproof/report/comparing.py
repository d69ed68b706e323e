"""What changed between two runs, in the cases that both judged.

Findings are matched within each case by their symptom, so a known bug never covers for another. The changes are then
told by cause. One bug can hide another, and both directions allow for that:

- A finding that the earlier run lacks is new, unless a fault that has since gone kept it from showing.
- A finding that the later run lacks is fixed, unless the case now ends before it comes to that turn.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from turnproof.combining.coverage import stand_ins
from turnproof.diagnosis.inferring import ends_case
from turnproof.judge.findings import Finding, Symptom
from turnproof.migrations.split_rules import is_same_finding
from turnproof.report.causes import ShownCause, ShownOccurrence, causes
from turnproof.report.changes import Changes, change_of, feature_change
from turnproof.report.client_routes import route_label, route_labels
from turnproof.report.wording import caveats, count, heading, protocol_title, why_unjudged
from turnproof.results import CaseResult, Change, Run

Cases = Mapping[str, CaseResult]  # the judged cases of a run, by id

_WAS_HIDDEN = "these failed before too, for another cause"


@dataclass(frozen=True, slots=True)
class Comparison:
    changes: Changes
    remarks: tuple[str, ...]  # on the two runs
    status: int  # 1 for a regression, and 2 where that cannot be told


def compare(before: Run, after: Run, *, strict: bool = False) -> Comparison:
    earlier, later = _judged(before), _judged(after)
    pairs = [(earlier[case_id], later[case_id]) for case_id in sorted(earlier.keys() & later.keys())]
    new = sorted(_new(before, after, stand_ins(later, before.cases) | earlier), key=_gravest_first)
    fixed = sorted(_fixed(before, stand_ins(earlier, after.cases) | later), key=_gravest_first)
    unjudged = _no_longer_judged(before, after)

    if unjudged or any(strict or change.level == "must" for change in new):
        status, conclusion = 1, "A regression."
    elif not after.whole:
        status, conclusion = 2, "The later run is incomplete, so a regression cannot be ruled out."
    elif not pairs:
        status, conclusion = 2, "No case was judged in both runs, so nothing was compared."
    else:
        status, conclusion = 0, "No regression."

    outcomes = Counter((old.outcome, now.outcome) for old, now in pairs)
    verdict = (
        f"{conclusion} Causes: {len(new):,} new, {len(fixed):,} fixed, {len(_unchanged_causes(pairs)):,} unchanged. "
        f"Of {count(len(pairs), 'case')} judged in both runs, "
        f"{outcomes['failed', 'passed']:,} now pass and {outcomes['passed', 'failed']:,} now fail."
    )
    supported = _now_supported(before, later)
    sections = {"New": new, "No longer judged": unjudged, "Fixed": fixed, "Now supported": supported}
    remarks = (*_about_runs(before, after), *_changed_upstreams(pairs))
    return Comparison(Changes(verdict, sections), remarks, status)


def _judged(run: Run) -> dict[str, CaseResult]:
    return {case.id: case for case in run.cases if case.judged}


def _gravest_first(change: Change) -> tuple[bool, bool]:
    """A change with a note is only a part of a cause, or was hidden before."""
    return change.level != "must", bool(change.note)


def _findings_and_consequences(case: CaseResult) -> Iterator[Finding]:
    for finding in case.findings:
        yield from finding.with_consequences


def _had(earlier: CaseResult, finding: Finding) -> bool:
    """Whether the earlier run showed this, also as a consequence, and at this level or a higher one."""
    for old in _findings_and_consequences(earlier):
        if is_same_finding(old, finding) and old.level in ("must", finding.level):
            return True
    return False


def _still_has(later: CaseResult, finding: Finding) -> bool:
    return any(is_same_finding(finding, new) for new in _findings_and_consequences(later))


def _unchanged_causes(pairs: list[tuple[CaseResult, CaseResult]]) -> set[str]:
    unchanged = set()
    for old, now in pairs:
        for finding in now.findings:
            if _had(old, finding):
                unchanged.add(finding.cause)
    return unchanged


def _new(before: Run, after: Run, earlier: Cases) -> list[Change]:
    """Causes that broke what worked come first, and then those that another fault had hidden."""
    earlier_causes = {cause.id for cause in before.causes}
    regressions, uncovered = [], []
    for shown in causes(after):
        showed_before = shown.id in earlier_causes
        compared = [each for each in shown.occurrences if each.case.id in earlier]
        came = [each for each in compared if not _had(earlier[each.case.id], each.finding)]
        if not came:
            continue
        regressed = [each for each in came if _is_regression(each, earlier[each.case.id], showed_before=showed_before)]
        is_wholly_new = len(came) == len(compared) and not showed_before
        if is_wholly_new and regressed:
            regressions.append(change_of(shown, came, is_whole=True))
        elif is_wholly_new:
            uncovered.append(change_of(shown, came, is_whole=True, note=_WAS_HIDDEN))
        elif regressed:
            note = "its cause showed before in other cases"
            regressions.append(change_of(shown, regressed, is_whole=False, note=note))
    return regressions + uncovered


def _is_regression(now: ShownOccurrence, earlier: CaseResult, *, showed_before: bool) -> bool:
    """Whether no fix explains why a finding has come. `showed_before` is whether the earlier run had its cause."""
    for old in earlier.findings:
        if old.turn > now.finding.turn or _still_has(now.case, old):
            continue
        if _was_hiding(old, earlier, now):
            return False
        # Another cause has gone from this stage, so a bug that was there before only has more room.
        if showed_before and old.cause != now.finding.cause and old.stage == now.finding.stage:
            return False
    return True


def _was_hiding(gone: Finding, earlier: CaseResult, now: ShownOccurrence) -> bool:
    """Whether a fault that is gone ended the case early, or lost the very thing that the new finding is about."""
    if gone.level != "must":
        return False
    if ends_case(gone) or earlier.turns < now.case.turns:
        return True
    return gone.change == "lost" and (gone.stage, gone.subject) == (now.finding.stage, now.finding.subject)


def _fixed(before: Run, later: Cases) -> Iterator[Change]:
    for shown in causes(before):
        if change := _fix_of(shown, later):
            yield change


def _fix_of(shown: ShownCause, later: Cases) -> Change | None:
    rechecked = [each for each in shown.occurrences if _was_rechecked(each, later.get(each.case.id))]
    remaining = [each for each in rechecked if _still_has(later[each.case.id], each.finding)]
    # A finding that is gone from a few cases was a side effect there. One that is gone from a route is a fix.
    still_shown = set(map(_route_and_symptom, remaining))
    gone = [each for each in rechecked if _route_and_symptom(each) not in still_shown]
    if not gone:
        return None
    if not remaining:
        return change_of(shown, gone, is_whole=True)
    remaining_cases = {each.case.id for each in remaining}
    return change_of(shown, gone, is_whole=False, note=f"its cause stays in {count(len(remaining_cases), 'case')}")


def _route_and_symptom(occurrence: ShownOccurrence) -> tuple[str, Symptom]:
    return route_label(occurrence.case), occurrence.finding.symptom


def _was_rechecked(old: ShownOccurrence, now: CaseResult | None) -> bool:
    """A case that now fails sooner never came to the turn that was at fault."""
    if now is None or (now.disturbed and not old.case.disturbed):
        return False
    if _still_has(now, old.finding) or now.outcome == "passed":
        return True
    ends_sooner = any(ends_case(finding) and finding.turn <= old.finding.turn for finding in now.findings)
    return now.turns >= old.case.turns and not ends_sooner


def _no_longer_judged(before: Run, after: Run) -> list[Change]:
    """The cases that passed and now have no verdict, with one change for each reason."""
    passed = {case.id for case in before.cases if case.outcome == "passed"}
    by_reason: defaultdict[str, list[CaseResult]] = defaultdict(list)
    for case in after.cases:
        if case.id in passed and case.outcome in ("error", "unsupported"):
            by_reason[why_unjudged(case) or case.outcome].append(case)
    changes = []
    for reason, cases in by_reason.items():
        note = f"they passed before, as {cases[0].id} did"
        changes.append(Change(reason, cases=len(cases), routes=route_labels(cases), note=note))
    return changes


def _now_supported(before: Run, later: Cases) -> list[Change]:
    by_feature: defaultdict[str, list[CaseResult]] = defaultdict(list)
    for case in before.cases:
        if case.outcome == "unsupported" and case.id in later:
            feature = case.gap.feature if case.gap else None
            by_feature[feature or "other cases"].append(later[case.id])
    changes = []
    for feature, cases in by_feature.items():
        failed = sum(case.outcome == "failed" for case in cases)
        note = f"{failed:,} of them fail" if failed else ""
        changes.append(feature_change(feature, route_labels(cases), len(cases), note))
    return sorted(changes, key=lambda change: -change.cases)


def _about_runs(before: Run, after: Run) -> Iterator[str]:
    for label, run in (("before:", before), ("after:", after)):
        yield " ".join([f"{label:<7} {heading(run)}, {run.date[:10]}.", *caveats(run)])
    if before.suite != after.suite:
        yield "The two runs used different versions of the suite."


def _changed_upstreams(pairs: list[tuple[CaseResult, CaseResult]]) -> Iterator[str]:
    """With another upstream, other code of the server was tested, and a bug may only seem fixed."""
    moves: Counter[tuple[str, str, str]] = Counter()
    for old, now in pairs:
        if old.upstream and now.upstream and old.upstream != now.upstream:
            moves[route_label(now), protocol_title(old.upstream), protocol_title(now.upstream)] += 1
    for (route, before, after), number in moves.items():
        yield f"On {route}, {count(number, 'case')} reached the model as {before} before, and as {after} now."
