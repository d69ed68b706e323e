"""What a search tells the user at its end."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.explore.saving import one_line
from turnproof.explore.search import Search
from turnproof.jsonio import clip
from turnproof.report.wording import count

_MOST_REASONS = 3
_REPRODUCED = {True: "reproduced by its file", False: "NOT reproduced by its file", None: "its file was not run"}


def summary_lines(search: Search) -> Iterator[str]:
    for found in sorted(search.found, key=lambda found: (found.finding.level, found.finding.rule)):
        finding = found.finding
        yield f"{finding.level}  {finding.rule}   {one_line(finding.message)}"
        for line in finding.evidence:
            yield f"      {one_line(line)}"
        shrunk = "minimal" if found.minimal else "not fully shrunk"
        yield f"      {count(len(found.sketch.steps), 'turn')}, {shrunk}, {_REPRODUCED[found.reproduced]}"
        yield f"rerun:  {one_line(search.rerun(found))}"
        yield ""
    for reason, number in search.unjudged.most_common(_MOST_REASONS):
        yield f"not judged, {count(number, 'conversation')}: {one_line(clip(reason, 200))}"
    yield _totals(search)


def _totals(search: Search) -> str:
    line = (
        f"{count(search.outcomes.total(), 'conversation')} ({search.judged:,} judged), "
        f"{count(search.requests, 'request')} in {search.elapsed:.0f} s, "
        f"seed {search.plan.seed}: {count(len(search.found), 'new finding')}"
    )
    if search.passed_over:
        line += f", {count(len(search.passed_over), 'known failure')} passed over"
    return f"Interrupted. {line}" if search.interrupted else line


def exit_code(search: Search) -> int:
    if search.found:
        return 1
    if search.halted or not search.judged:
        return 2
    return 0
