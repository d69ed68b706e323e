"""What changed between two runs, in the cases that both judged.

Findings are matched within each case by their symptom, so a known bug never covers for another. The changes are then
told by cause.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from turnproof.diagnosis.inferring import ends_case
from turnproof.judge.findings import Finding
from turnproof.migrations.split_rules import is_same_finding
from turnproof.report.causes import Occurrence, causes
from turnproof.report.changes import Changes, change_of, feature_change
from turnproof.report.lacking import route_of
from turnproof.report.wording import caveats, count, heading, protocol_title, why_unjudged
from turnproof.results import CaseResult, Change, Run

Cases = Mapping[str, CaseResult]  # by id

_WAS_HIDDEN = "these failed before too, for another cause"


@dataclass(frozen=True, slots=True)
class Comparison:
    changes: Changes
    remarks: tuple[str, ...]  # on the two runs
    status: int  # 1 for a regression, and 2 where that cannot be told


def compare(before: Run, after: Run, *, strict: bool = False) -> Comparison:
    earlier, later = _judged(before), _judged(after)
    both = earlier.keys() & later.keys()
    new = sorted(_new(before, after, earlier), key=_gravest_first)
    fixed = sorted(_fixed(before, later), key=_gravest_first)
    lost = _by_reason(_no_longer_judged(before, after))
    regressed = bool(lost) or any(strict or change.level == "must" for change in new)
    doubt = None
    if not after.whole:
        doubt = "The later run is incomplete, so a regression cannot be ruled out."
    elif not both:
        doubt = "No case was judged in both runs, so nothing was compared."
    unchanged = {each.cause for name in both for each in later[name].findings if _had(earlier[name], each)}
    broke = sum((earlier[name].outcome, later[name].outcome) == ("passed", "failed") for name in both)
    mended = sum((earlier[name].outcome, later[name].outcome) == ("failed", "passed") for name in both)
    verdict = (
        f"{'A regression.' if regressed else doubt or 'No regression.'} "
        f"Causes: {len(new):,} new, {len(fixed):,} fixed, {len(unchanged):,} unchanged. "
        f"Of {count(len(both), 'case')} judged in both runs, {mended:,} now pass and {broke:,} now fail."
    )
    sections = {"New": new, "No longer judged": lost, "Fixed": fixed, "Now supported": _now_supported(before, later)}
    remarks = (*_about(before, after), *_other_upstreams(earlier, later))
    return Comparison(Changes(verdict, dict(sections)), remarks, 1 if regressed else 2 if doubt else 0)


def _gravest_first(change: Change) -> tuple[bool, bool]:
    """Only a change that is less than a whole, plain cause has a note."""
    return change.level != "must", bool(change.note)


def _judged(run: Run) -> Cases:
    return {case.id: case for case in run.cases if case.judged}


def _had(earlier: CaseResult, finding: Finding) -> bool:
    """Whether the earlier run showed this, also as a consequence, and at this level or a higher one."""
    shown = (each for root in earlier.findings for each in root.with_consequences)
    return any(is_same_finding(old, finding) and old.level in ("must", finding.level) for old in shown)


def _still_has(later: CaseResult, finding: Finding) -> bool:
    return any(is_same_finding(finding, new) for root in later.findings for new in root.with_consequences)


def _new(before: Run, after: Run, earlier: Cases) -> Iterator[Change]:
    """Those that broke what worked come first."""
    known_ids, uncovered = {cause.id for cause in before.causes}, []
    for shown in causes(after):
        compared = [each for each in shown.occurrences if each.case.id in earlier]
        came = [each for each in compared if not _had(earlier[each.case.id], each.finding)]
        in_the_open = [each for each in came if not _was_hidden(each, earlier[each.case.id])]
        if shown.id in known_ids:
            in_the_open = [each for each in in_the_open if not _follows_a_fix(each, earlier[each.case.id])]
        is_whole = len(came) == len(compared) and shown.id not in known_ids
        if in_the_open:
            note = "" if is_whole else "its cause showed before in other cases"
            yield change_of(shown, came if is_whole else in_the_open, is_whole=is_whole, note=note)
        elif came and is_whole:
            uncovered.append(change_of(shown, came, is_whole=True, note=_WAS_HIDDEN))
    yield from uncovered


def _was_hidden(now: Occurrence, earlier: CaseResult) -> bool:
    """Whether a fault that is gone kept the case from its turn, or had damaged the very thing."""
    for old in earlier.findings:
        if old.level == "must" and old.turn <= now.finding.turn and not _still_has(now.case, old):
            is_in_its_place = (old.stage, old.subject) == (now.finding.stage, now.finding.subject)
            if ends_case(old) or earlier.turns < now.case.turns or (is_in_its_place and old.change == "lost"):
                return True
    return False


def _follows_a_fix(now: Occurrence, earlier: CaseResult) -> bool:
    """Whether another cause has gone from this very place. A bug that was there before then only has more room."""
    gone = (old for old in earlier.findings if not _still_has(now.case, old) and old.cause != now.finding.cause)
    return any(old.turn <= now.finding.turn and old.stage == now.finding.stage for old in gone)


def _fixed(before: Run, later: Cases) -> Iterator[Change]:
    for shown in causes(before):
        rechecked = [each for each in shown.occurrences if _was_rechecked(each, later.get(each.case.id))]
        left = [each for each in rechecked if _still_has(later[each.case.id], each.finding)]
        # A finding that is gone from a few cases was a side effect there. One that is gone from a route is a fix.
        places_left = {(route_of(each.case), each.finding.symptom) for each in left}
        gone = [each for each in rechecked if (route_of(each.case), each.finding.symptom) not in places_left]
        if gone:
            note = f"its cause stays in {count(len({each.case.id for each in left}), 'case')}" if left else ""
            yield change_of(shown, gone, is_whole=not left, note=note)


def _was_rechecked(old: Occurrence, now: CaseResult | None) -> bool:
    """A case that now fails sooner never came to the place that was at fault."""
    if now is None or (now.disturbed and not old.case.disturbed):
        return False
    if _still_has(now, old.finding) or now.outcome == "passed":
        return True
    ends_sooner = any(ends_case(each) and each.turn <= old.finding.turn for each in now.findings)
    return now.turns >= old.case.turns and not ends_sooner


def _no_longer_judged(before: Run, after: Run) -> list[CaseResult]:
    passed = {case.id for case in before.cases if case.outcome == "passed"}
    return [case for case in after.cases if case.id in passed and case.outcome in ("error", "unsupported")]


def _by_reason(cases: Iterable[CaseResult]) -> list[Change]:
    groups: defaultdict[str, list[CaseResult]] = defaultdict(list)
    for case in cases:
        groups[why_unjudged(case) or case.outcome].append(case)
    changes = []
    for reason, own in groups.items():
        routes = tuple(dict.fromkeys(map(route_of, own)))
        changes.append(Change(reason, cases=len(own), routes=routes, note=f"they passed before, as {own[0].id} did"))
    return changes


def _now_supported(before: Run, later: Cases) -> list[Change]:
    groups: defaultdict[str, list[CaseResult]] = defaultdict(list)
    for case in before.cases:
        if case.outcome == "unsupported" and case.id in later:
            groups[(case.gap and case.gap.feature) or "other cases"].append(later[case.id])
    changes = []
    for feature, cases in sorted(groups.items(), key=lambda group: -len(group[1])):
        failed = sum(case.outcome == "failed" for case in cases)
        note = f"{failed:,} of them fail" if failed else ""
        changes.append(feature_change(feature, map(route_of, cases), len(cases), note))
    return changes


def _about(before: Run, after: Run) -> Iterator[str]:
    for name, run in (("before", before), ("after", after)):
        yield " ".join([f"{name + ':':<7} {heading(run)}, {run.date[:10]}.", *caveats(run)])
    if before.suite != after.suite:
        yield "The two runs used different versions of the suite."


def _other_upstreams(earlier: Cases, later: Cases) -> Iterator[str]:
    """Then other code was tested, and a bug may only seem fixed."""
    moves: Counter[tuple[str, str, str]] = Counter()
    for name in sorted(earlier.keys() & later.keys()):
        old, new = earlier[name].upstream, later[name].upstream
        if old and new and old != new:
            moves[route_of(later[name]), protocol_title(old), protocol_title(new)] += 1
    for (route, old, new), number in moves.items():
        yield f"On {route}, {count(number, 'case')} reached the model as {old} before, and as {new} now."
