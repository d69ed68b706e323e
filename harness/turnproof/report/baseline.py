"""How a run differs from its list of known failures, and so what has to change in that list."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from turnproof.combining.coverage import stand_ins
from turnproof.diagnosis.conditions import with_implied
from turnproof.diagnosis.inferring import ends_case
from turnproof.diagnosis.occurrences import occurrence_of
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.report.changes import feature_change
from turnproof.report.client_routes import route_label, route_labels
from turnproof.report.known import Known, KnownFailures, entry_for, matches
from turnproof.report.lacking import lacking_features
from turnproof.report.wording import count
from turnproof.results import Baseline, CaseResult, Cause, Change, Pattern, Run

Stale = tuple[Known, str]  # an entry, and one of its case patterns


@dataclass(frozen=True, slots=True)
class Update:
    stale: Sequence[Stale] = ()
    new: Sequence[Known] = ()
    # A new fault ends their cases, and may only hide them. They are not fixed, but they go when that fault is listed.
    covered: Sequence[Stale] = ()
    now_supported: dict[str, set[str]] = field(default_factory=dict)  # for each feature, its routes
    now_lacking: dict[str, set[str]] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return any([self.stale, self.new, self.covered, self.now_supported, self.now_lacking])


def update_for(known: KnownFailures, run: Run) -> Update:
    ended_by_new_fault = [case.id for case in run.cases if _is_ended_by_new_fault(case)]
    stale, covered = [], []
    for entry, pattern in _no_longer_shown(known.entries, run):
        if any(matches(pattern, case_id) for case_id in ended_by_new_fault):
            covered.append((entry, pattern))
        else:
            stale.append((entry, pattern))
    return Update(
        stale=stale,
        new=_new_entries(known.entries, run),
        covered=covered,
        now_supported=_now_supported(known, run),
        now_lacking=_now_lacking(known, run),
    )


def _is_ended_by_new_fault(case: CaseResult) -> bool:
    return any(ends_case(finding) and finding.known is None for finding in case.findings)


def _now_supported(known: KnownFailures, run: Run) -> dict[str, set[str]]:
    lacking = lacking_features(run.cases)
    supported = {}
    for feature, listed_routes in known.unsupported.items():
        judged_routes = set(route_labels(_judged_with(feature, run)))
        if routes := judged_routes.intersection(listed_routes) - lacking.get(feature, set()):
            supported[feature] = routes
    return supported


def _now_lacking(known: KnownFailures, run: Run) -> dict[str, set[str]]:
    lacking = {}
    for feature, refusing_routes in lacking_features(run.cases).items():
        if routes := refusing_routes.difference(known.unsupported.get(feature, ())):
            lacking[feature] = routes
    return lacking


def _judged_with(feature: str, run: Run) -> list[CaseResult]:
    return [case for case in run.cases if case.judged and feature in case.features]


def _no_longer_shown(entries: Sequence[Known], run: Run) -> Iterator[Stale]:
    """Each case pattern whose cases were all judged, and none of which has the entry's finding."""
    results = {case.id: case for case in run.cases}
    for entry in entries:
        results |= stand_ins(entry.cases, run.cases)
    in_doubt = {case.id for case in run.deselected}
    for case in run.cases:
        if case.disturbed or case.outcome in ("error", "inconclusive"):
            in_doubt.add(case.id)
    all_ids = results.keys() | in_doubt

    for entry in entries:
        for pattern in entry.cases:
            ids = _ids_matching(pattern, all_ids)
            if not in_doubt.isdisjoint(ids):
                continue
            listed = [results[case_id] for case_id in ids]
            if any(case.judged for case in listed) and not any(map(entry.occurs_in, listed)):
                yield entry, pattern


def _ids_matching(pattern: str, ids: set[str]) -> set[str]:
    if "*" not in pattern:  # most are whole ids, and need no search
        return ids & {pattern}
    return {case_id for case_id in ids if matches(pattern, case_id)}


def _new_entries(entries: Sequence[Known], run: Run) -> list[Known]:
    """An entry for each symptom of each cause that fails a case, and is not listed for it. The worst cause is first."""
    causes = {cause.id: cause for cause in run.causes}
    case_ids: defaultdict[Known, list[str]] = defaultdict(list)
    for case in run.cases:
        for finding in case.findings:
            if finding.fails(strict=run.strict) and not entry_for(entries, finding, case.id):
                case_ids[_entry_without_cases(causes[finding.cause], case, finding)].append(case.id)

    new = [replace(entry, cases=tuple(dict.fromkeys(ids))) for entry, ids in case_ids.items()]
    ranking = list(causes)
    return sorted(new, key=lambda entry: ranking.index(entry.cause))


def _entry_without_cases(cause: Cause, case: CaseResult, finding: Finding) -> Known:
    pattern = _pattern_shown(cause, case, finding)
    return Known(
        rule=finding.rule,
        cases=(),
        reason=cause.title,
        cause=cause.id,
        subject=finding.subject,
        change=finding.change,
        trigger=pattern.trigger,
        inferred=pattern.inferred,
    )


def _pattern_shown(cause: Cause, case: CaseResult, finding: Finding) -> Pattern:
    """The pattern of a cause that has the finding's symptom and whose trigger the case meets, or else the nearest."""
    candidates = [pattern for pattern in cause.patterns if pattern.symptom == finding.symptom] or cause.patterns
    conditions = occurrence_of(case, finding).conditions
    for pattern in candidates:
        if with_implied(pattern.trigger) <= conditions:
            return pattern
    return candidates[0]


def baseline_of(known: KnownFailures, update: Update, run: Run, *, is_written: bool) -> Baseline:
    supported = []
    for feature, routes in update.now_supported.items():
        cases = [case for case in _judged_with(feature, run) if route_label(case) in routes]
        supported.append(feature_change(feature, sorted(routes), len(cases)))
    listed_causes = [entry.cause for entry in known.entries if entry.cause]
    return Baseline(
        fixed=tuple(_fixed(update.stale, run)),
        now_supported=tuple(supported),
        causes=tuple(dict.fromkeys(listed_causes)),
        written=is_written,
    )


def _fixed(stale: Sequence[Stale], run: Run) -> Iterator[Change]:
    """One change for each cause. An entry that names no cause stands for itself."""
    by_cause: dict[str, Known] = {}  # the first stale entry, with the stale patterns of all
    for entry, pattern in stale:
        key = entry.cause or entry.where
        so_far = by_cause.get(key) or replace(entry, cases=())
        by_cause[key] = replace(so_far, cases=(*so_far.cases, pattern))

    remaining = {cause.id: cause for cause in run.causes if not cause.hidden}
    for entry in by_cause.values():
        cases = [case for case in run.cases if entry.lists(case.id)]
        note = f"listed at {entry.where}"
        if entry.cause in remaining:
            note = f"its cause stays in {count(len(remaining[entry.cause].cases), 'case')}; {note}"
        yield Change(
            title=entry.reason,
            level=rules()[entry.rule].level if run.strict else "must",
            cause=entry.cause or entry.rule,
            cases=len(cases),
            routes=route_labels(cases),
            note=note,
        )
