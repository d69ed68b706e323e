"""What a search tells the user at its end."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.explore.saving import one_line
from turnproof.explore.search import Search
from turnproof.jsonio import clip
from turnproof.report.terminal import count

_MOST_REASONS = 3


def summary_lines(search: Search) -> Iterator[str]:
    for found in sorted(search.found, key=lambda found: (found.finding.level, found.finding.rule)):
        finding = found.finding
        proof = {True: "reproduced by its file", False: "NOT reproduced by its file", None: "its file was not run"}
        state = [count(len(found.sketch.steps), "turn"), "minimal" if found.minimal else "not fully shrunk"]
        yield f"{finding.level}  {finding.rule}   {one_line(finding.message)}"
        yield from (f"      {one_line(line)}" for line in finding.evidence)
        yield f"      {', '.join([*state, proof[found.reproduced]])}"
        yield f"rerun:  {one_line(search.rerun(found))}"
        yield ""
    for reason, number in search.unjudged.most_common(_MOST_REASONS):
        yield f"not judged, {count(number, 'conversation')}: {one_line(clip(reason, 200))}"
    known = f", {count(len(search.passed_over), 'known failure')} passed over" if search.passed_over else ""
    yield (
        f"{'Interrupted. ' * search.interrupted}{count(search.outcomes.total(), 'conversation')} "
        f"({search.judged:,} judged), {count(search.requests, 'request')} in {search.elapsed:.0f} s, "
        f"seed {search.plan.seed}: {count(len(search.found), 'new finding')}{known}"
    )


def exit_code(search: Search) -> int:
    return 1 if search.found else 2 if search.halted or not search.judged else 0
