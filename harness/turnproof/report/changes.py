"""What has changed since a baseline, by cause. The baseline is a list of known failures, or an earlier run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from turnproof.diagnosis.titles import title_of
from turnproof.report.causes import Occurrence, ShownCause, causes
from turnproof.report.lacking import feature_words, route_of
from turnproof.report.wording import count, some_of
from turnproof.results import Change, Run

_MOST_ROUTES = 3


@dataclass(frozen=True, slots=True)
class Changes:
    verdict: str  # a sentence, which agrees with the exit status
    sections: dict[str, Sequence[Change]]  # by heading

    def non_empty(self) -> Iterator[tuple[str, Sequence[Change]]]:
        return ((heading, changes) for heading, changes in self.sections.items() if changes)


def change_of(shown: ShownCause, some: Sequence[Occurrence], *, is_whole: bool, note: str = "") -> Change:
    """`some` are the occurrences that came or went. If they are only a part of the cause, the title is theirs."""
    title = shown.title
    symptoms = {each.finding.symptom for each in some}
    patterns = [each for each in shown.cause.patterns if each.symptom in symptoms]
    if not is_whole and patterns:
        title = title_of(patterns, patterns[0].trigger, shown.cause.component)
    example = shown.example if is_whole else some[0]
    return Change(
        title=title,
        level="must" if any(each.finding.level == "must" for each in some) else "should",
        cause=shown.id,
        cases=len({each.case.id for each in some}),
        routes=tuple(dict.fromkeys(route_of(each.case) for each in some)),
        note=note,
        evidence=(example.finding.message, *example.finding.evidence_and_log),
        rerun=some[0].case.rerun,
    )


def feature_change(feature: str, routes: Iterable[str], cases: int, note: str = "") -> Change:
    words = feature_words(feature)
    return Change(words[:1].upper() + words[1:], cases=cases, routes=tuple(dict.fromkeys(routes)), note=note)


def extent(change: Change) -> str:
    """As in `12 cases on chat via bedrock`."""
    where = f" on {some_of(change.routes, _MOST_ROUTES)}" if change.routes else ""
    return f"{count(change.cases, 'case')}{where}" + (f"; {change.note}" if change.note else "")


def since_known_failures(run: Run) -> Changes | None:
    """None for a run that had no list."""
    if run.baseline is None:
        return None
    new = []
    for shown in causes(run):
        unlisted = [each for each in shown.occurrences if each.finding.known is None]
        failing = [each for each in unlisted if each.finding.fails(strict=run.strict)]
        if failing:
            is_whole = len(unlisted) == len(shown.occurrences) and shown.id not in run.baseline.causes
            note = "" if is_whole else "the list has this cause in other cases"
            new.append(change_of(shown, failing, is_whole=is_whole, note=note))
    sections = {"New": new, "Fixed": run.baseline.fixed, "Now supported": run.baseline.now_supported}
    verdict = _verdict(len(new), len(run.baseline.fixed), is_written=run.baseline.written)
    if errors := sum(case.outcome == "error" for case in run.cases):
        verdict += f" {count(errors, 'case')} could not run, and no list excuses that."
    return Changes(verdict, dict(sections))


def _verdict(new: int, fixed: int, *, is_written: bool) -> str:
    numbers = f"Against the known failures: {new:,} new, {fixed:,} fixed."
    if not (new or fixed):
        return "Against the known failures: nothing new, and nothing fixed."
    if is_written:
        return f"{numbers} The list is now up to date."
    if new:
        return f"{numbers} That fails the run."
    return f"{numbers} The run fails until --write-known-failures takes what is fixed off the list."
