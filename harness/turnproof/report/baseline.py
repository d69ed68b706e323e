"""How a run differs from its list of known failures, and so what has to change in that list."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from turnproof.diagnosis.conditions import with_implied
from turnproof.diagnosis.inferring import ends_case
from turnproof.diagnosis.sightings import sighting_of
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.report.changes import feature_change
from turnproof.report.known import Known, KnownFailures, entry_for, matches
from turnproof.report.lacking import lacking_features, route_of
from turnproof.report.wording import count
from turnproof.results import Baseline, CaseResult, Cause, Change, Run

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
    lacking = lacking_features(run.cases)
    now_supported, now_lacking = {}, {}
    for feature, listed in known.unsupported.items():
        judged = {route_of(case) for case in run.cases if case.judged and feature in case.features}
        if routes := judged.intersection(listed) - lacking.get(feature, set()):
            now_supported[feature] = routes
    for feature, refusing in lacking.items():
        if routes := refusing.difference(known.unsupported.get(feature, ())):
            now_lacking[feature] = routes
    ended_anew = [case.id for case in run.cases if any(ends_case(f) and f.known is None for f in case.findings)]
    stale, covered = [], []
    for entry, pattern in _not_shown(known.entries, run):
        if any(matches(pattern, case_id) for case_id in ended_anew):
            covered.append((entry, pattern))
        else:
            stale.append((entry, pattern))
    return Update(stale, _unlisted(known.entries, run), covered, now_supported, now_lacking)


def _not_shown(entries: Sequence[Known], run: Run) -> Iterator[Stale]:
    """Each pattern whose cases were all judged, and none of which has the finding."""
    by_id = {case.id: case for case in run.cases}
    in_doubt = {case.id for case in run.cases if case.disturbed or case.outcome in ("error", "inconclusive")}
    in_doubt |= {case.id for case in run.deselected}
    every_id = by_id.keys() | in_doubt
    for entry in entries:
        for pattern in entry.cases:
            ids = [name for name in every_id if matches(pattern, name)] if "*" in pattern else [pattern]
            listed = [by_id[name] for name in ids if name in by_id]
            is_gone = any(case.judged for case in listed) and not any(map(entry.occurs_in, listed))
            if is_gone and in_doubt.isdisjoint(ids):
                yield entry, pattern


def _unlisted(entries: Sequence[Known], run: Run) -> list[Known]:
    """An entry for each symptom of each cause that fails a case, and is not listed for it."""
    causes = {cause.id: cause for cause in run.causes}
    cases: defaultdict[Known, dict[str, None]] = defaultdict(dict)
    for case in run.cases:
        for finding in case.findings:
            if finding.fails(strict=run.strict) and not entry_for(entries, finding, case.id):
                cases[_entry_of(causes[finding.cause], case, finding)][case.id] = None
    rank = {name: place for place, name in enumerate(causes)}
    return [replace(entry, cases=tuple(cases[entry])) for entry in sorted(cases, key=lambda each: rank[each.cause])]


def _entry_of(cause: Cause, case: CaseResult, finding: Finding) -> Known:
    held = sighting_of(case, finding).conditions
    own = [each for each in cause.patterns if each.symptom == finding.symptom] or cause.patterns
    pattern = next((each for each in own if with_implied(each.trigger) <= held), own[0])
    entry = Known(finding.rule, (), cause.title, cause.id, finding.subject, finding.change)
    return replace(entry, trigger=pattern.trigger, inferred=pattern.inferred)


def baseline_of(known: KnownFailures, update: Update, run: Run, *, is_written: bool) -> Baseline:
    supported = []
    for feature, routes in update.now_supported.items():
        cases = [case for case in run.cases if case.judged and feature in case.features and route_of(case) in routes]
        supported.append(feature_change(feature, sorted(routes), len(cases)))
    ids = tuple(dict.fromkeys(entry.cause for entry in known.entries if entry.cause))
    return Baseline(tuple(_fixed(update.stale, run)), tuple(supported), ids, written=is_written)


def _fixed(stale: Sequence[Stale], run: Run) -> Iterator[Change]:
    by_cause: defaultdict[str, list[Stale]] = defaultdict(list)
    for entry, pattern in stale:
        by_cause[entry.cause or entry.where].append((entry, pattern))
    still_there = {cause.id: cause for cause in run.causes if not cause.hidden}
    for own in by_cause.values():
        first = own[0][0]
        gone = replace(first, cases=tuple(pattern for _, pattern in own))
        cases = [case for case in run.cases if gone.lists(case.id)]
        note = f"listed at {first.where}"
        if first.cause in still_there:
            note = f"its cause stays in {count(len(still_there[first.cause].cases), 'case')}; {note}"
        routes = tuple(dict.fromkeys(map(route_of, cases)))
        level = rules()[first.rule].level if run.strict else "must"
        yield Change(first.reason, level, first.cause or first.rule, len(cases), routes, note)
