"""What has changed since a baseline, by cause. The baseline is a list of known failures, or an earlier run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from turnproof.diagnosis.titles import Details, title_of
from turnproof.report.causes import ShownCause, ShownOccurrence, causes
from turnproof.report.client_routes import route_labels
from turnproof.report.lacking import feature_words
from turnproof.report.wording import count, some_of
from turnproof.results import Baseline, Change, Run

_MOST_ROUTES = 3


@dataclass(frozen=True, slots=True)
class Changes:
    verdict: str  # a sentence, which agrees with the exit status
    sections: Mapping[str, Sequence[Change]]  # by heading

    def non_empty(self) -> Iterator[tuple[str, Sequence[Change]]]:
        for heading, changes in self.sections.items():
            if changes:
                yield heading, changes


def change_of(shown: ShownCause, changed: Sequence[ShownOccurrence], *, is_whole: bool, note: str = "") -> Change:
    """`changed` are the occurrences that came or went. If they are only a part of the cause, the title is theirs."""
    if is_whole:
        title, example = shown.title, shown.example
    else:
        title, example = _title_of_part(shown, changed), changed[0]
    cases = [occurrence.case for occurrence in changed]
    is_must = any(occurrence.finding.level == "must" for occurrence in changed)
    return Change(
        title=title,
        level="must" if is_must else "should",
        cause=shown.id,
        cases=len({case.id for case in cases}),
        routes=route_labels(cases),
        note=note,
        evidence=(example.finding.message, *example.finding.evidence_and_log),
        rerun=cases[0].rerun,
    )


def _title_of_part(shown: ShownCause, part: Sequence[ShownOccurrence]) -> str:
    symptoms = {occurrence.finding.symptom for occurrence in part}
    patterns = [pattern for pattern in shown.cause.patterns if pattern.symptom in symptoms]
    if not patterns:
        return shown.title
    return title_of(patterns, patterns[0].trigger, Details(place=shown.cause.component))


def feature_change(feature: str, routes: Iterable[str], cases: int, note: str = "") -> Change:
    return Change(feature_title(feature), cases=cases, routes=tuple(routes), note=note)


def feature_title(feature: str) -> str:
    words = feature_words(feature)
    return words[:1].upper() + words[1:]


def extent(change: Change) -> str:
    """As in `12 cases on chat via bedrock`."""
    words = count(change.cases, "case")
    if change.routes:
        words += f" on {some_of(change.routes, _MOST_ROUTES)}"
    if change.note:
        words += f"; {change.note}"
    return words


def since_known_failures(run: Run) -> Changes | None:
    """None for a run that had no list."""
    baseline = run.baseline
    if baseline is None:
        return None
    new = list(_unlisted(run, baseline))
    verdict = _verdict(len(new), len(baseline.fixed), is_written=baseline.written)
    if errors := sum(case.outcome == "error" for case in run.cases):
        verdict += f" {count(errors, 'case')} could not run, and no list excuses that."
    return Changes(verdict, {"New": new, "Fixed": baseline.fixed, "Now supported": baseline.now_supported})


def _unlisted(run: Run, baseline: Baseline) -> Iterator[Change]:
    for shown in causes(run):
        unlisted = [each for each in shown.occurrences if each.finding.known is None]
        failing = [each for each in unlisted if each.finding.fails(strict=run.strict)]
        if not failing:
            continue
        if len(unlisted) == len(shown.occurrences) and shown.id not in baseline.causes:
            yield change_of(shown, failing, is_whole=True)
        else:
            yield change_of(shown, failing, is_whole=False, note="the list has this cause in other cases")


def _verdict(new: int, fixed: int, *, is_written: bool) -> str:
    if not (new or fixed):
        return "Against the known failures: nothing new, and nothing fixed."
    numbers = f"Against the known failures: {new:,} new, {fixed:,} fixed."
    if is_written:
        return f"{numbers} The list is now up to date."
    if new:
        return f"{numbers} That fails the run."
    return f"{numbers} The run fails until --write-known-failures takes what is fixed off the list."
