"""Results as text for a terminal. Whatever a server sent stays text: it cannot move the cursor or set a colour."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.jsonio import clip
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.report.causes import Cause, causes
from turnproof.report.comparing import Comparison
from turnproof.report.parsers import LIMIT, parser_table, says_more
from turnproof.report.profiles import VERDICTS, lanes
from turnproof.report.wording import (
    caveats,
    count,
    counts_line,
    heading,
    one_line,
    party_note,
    plain,
    refusal_lines,
    unchecked_lines,
    unjudged,
)
from turnproof.results import CaseResult, Run

__all__ = ["case_text", "comparison_lines", "count", "counts_line", "heading", "plain", "summary_lines"]

_MOST_REASONS = 8


def case_text(result: CaseResult) -> str:
    """A case's findings, each with its evidence, and the next step."""
    lines: list[str] = []
    place = None
    for finding in result.findings:
        if place != (finding.line, finding.turn):
            place = (finding.line, finding.turn)
            lines += [f"{one_line(result.id) + '    ' if not lines else ''}{_place(result, finding)}", ""]
        lines += [*_finding_lines(finding), ""]
    lines += map(one_line, refusal_lines([result]))
    if result.rerun:
        lines.append(f"rerun:  {one_line(result.rerun)}")
    lines.append(f"more:   turnproof rules {' '.join(dict.fromkeys(finding.rule for finding in result.findings))}")
    return "\n".join(lines)


def _place(result: CaseResult, finding: Finding) -> str:
    source = f"{one_line(result.file)}:{finding.line}, " if finding.line else ""
    later = [*map(str, finding.also[:6]), *(["…"] if len(finding.also) > 6 else [])]
    return f"{source}turn {finding.turn}" + (f" (also {', '.join(later)})" if later else "")


def _finding_lines(finding: Finding) -> Iterator[str]:
    yield f"{finding.level}  {finding.rule}{party_note(finding)}   {one_line(finding.message)}"
    yield from (f"      {one_line(line)}" for line in finding.evidence_and_log)
    yield f"      {rules()[finding.rule].breaks}"
    if finding.harm:
        yield f"      Measured: {one_line(finding.harm)}"
    for each in finding.consequences:
        yield f"      So, in turn {each.turn}: {each.rule}   {one_line(clip(each.message, 400))}"
        yield from (f"        {one_line(line)}" for line in each.evidence if each.is_of_client)
    if finding.known is not None:
        yield f"      Known: {one_line(finding.known)}"


def summary_lines(run: Run) -> Iterator[str]:
    """The findings by cause, why cases were not judged, the verdicts and the counts."""
    for cause in causes(run.cases):
        yield from _cause_lines(cause)
    yield from map(one_line, refusal_lines(run.cases))
    reasons = unjudged(run)
    for outcome, reason, number in reasons[:_MOST_REASONS]:
        yield f"{outcome}, {count(number, 'case')}: {one_line(reason)}"
    if len(reasons) > _MOST_REASONS:
        yield f"… and {count(len(reasons) - _MOST_REASONS, 'more reason')} for not judging a case"
    yield from map(one_line, [*unchecked_lines(run), *run.notes])
    yield ""
    yield from _verdict_lines(run)
    yield from _parser_lines(run)
    # Why a run was halted is already among the reasons.
    yield from (one_line(text) for text in caveats(run) if not any(r and r in text for _, r, _ in reasons))
    yield counts_line(run)


def _verdict_lines(run: Run) -> Iterator[str]:
    tested = [lane for lane in lanes(run) if lane.tested and says_more(lane)]
    for lane in tested:
        groups: dict[str, list[str]] = {}
        for grade in sorted(lane.grades, key=lambda grade: (VERDICTS.index(grade.verdict), grade.replies_only)):
            groups.setdefault(grade.verdict_in_words, []).append(grade.profile.id)
        told = "; ".join(f"{verdict}: {', '.join(ids)}" for verdict, ids in groups.items())
        name = one_line(lane.title).ljust(max(len(each.title) for each in tested))
        yield f"{name}{' (replay)' * (run.reach == 'replay')}   {told}"


def _parser_lines(run: Run) -> Iterator[str]:
    if (table := parser_table(run)) is None:
        return
    for route, cells in table.rows.items():
        named = list(zip(table.columns, (cell.fate for cell in cells), strict=True))
        failing = [name + f" ({fate})" * (fate != "fails") for name, fate in named if fate not in ("holds", "untested")]
        held = sum(fate == "holds" for _, fate in named)
        told = f"{held} of {held + len(failing)} hold" + f"; failing: {', '.join(failing)}" * bool(failing)
        yield f"{one_line(route).ljust(max(map(len, table.rows)))}   {one_line(told)}"
    yield LIMIT


def _cause_lines(cause: Cause) -> Iterator[str]:
    finding, cases = cause.finding, count(len(cause.cases), "case") + ", known" * cause.known
    yield f"{finding.level:<6}  {one_line(finding.rule)}{party_note(finding)}   {cases}"
    yield f"        {one_line(clip(finding.message, 300))}"
    yield f"        as in {one_line(cause.example.id)}, turn {finding.turn}"
    if finding.frequency:
        yield f"        {finding.frequency.in_words}"
    if cause.consequences:
        yield f"        leads to {one_line(', '.join(cause.consequences))}"


def comparison_lines(comparison: Comparison) -> Iterator[str]:
    yield from map(one_line, comparison.head_lines())
    for name, found in comparison.groups.items():
        if found:
            yield from ("", f"{name.capitalize()}:")
        for cause in found:
            first, *more = _cause_lines(cause)
            yield from (first,) if name == "unchanged" else (first, *more)
    if comparison.lost:
        yield from ("", "Passed before, and not judged now:", *map(one_line, comparison.lost_lines()))
    yield from ("", comparison.conclusion)
