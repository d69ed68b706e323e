"""Results as text for a terminal. Whatever a server sent stays text: it cannot move the cursor or set a colour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.jsonio import clip
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.report.causes import ShownCause, causes
from turnproof.report.changes import Changes, extent, since_known_failures
from turnproof.report.comparing import Comparison
from turnproof.report.lacking import feature_words, lacking_features
from turnproof.report.parsers import LIMIT, parser_table, says_more
from turnproof.report.profiles import VERDICTS, lanes, tally_line
from turnproof.report.wording import (
    causes_line,
    caveats,
    count,
    counts_line,
    heading,
    one_line,
    party_note,
    plain,
    refusal_lines,
    some_of,
    unchecked_lines,
    unjudged,
    way_words,
)
from turnproof.results import CaseResult, Run

__all__ = ["case_text", "comparison_lines", "count", "counts_line", "heading", "plain", "summary_lines"]

_MOST_IN_DETAIL = 3
_MOST_EVIDENCE = 9  # lines of each
_MOST_MUSTS = 18
_MOST_CHANGES = 12  # in each section
_MOST_SHOULDS = 5
_MOST_ROUTES = 3
_MOST_FEATURES = 8
_MOST_REASONS = 4
_MOST_LANES = 7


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


def summary_lines(run: Run, *, whole: bool = False) -> Iterator[str]:
    """What changed, the causes, what was not judged, and the verdicts. Unless `whole`, it fits two screens."""
    changes, shown = since_known_failures(run), causes(run)
    if changes:
        yield from (*change_lines(changes, whole=whole), "")
    if whole or not changes:
        yield from _cause_list(shown, whole=whole)
    if lacking := list(map(feature_words, lacking_features(run.cases))):
        yield one_line(f"The target lacks: {some_of(lacking, len(lacking) if whole else _MOST_FEATURES)}.")
    yield from map(one_line, refusal_lines(run.cases))
    reasons = [each for each in unjudged(run) if whole or each[0] != "unsupported" or not lacking]
    most = len(reasons) if whole else _MOST_REASONS
    for outcome, reason, number in reasons[:most]:
        yield f"{outcome}, {count(number, 'case')}: {one_line(reason)}"
    if len(reasons) > most:
        yield f"… and {count(len(reasons) - most, 'more reason')} for not judging a case"
    yield from map(one_line, [*(unchecked_lines(run) if whole else ()), *run.notes])
    yield ""
    yield from _verdict_lines(run, whole=whole)
    yield from _parser_lines(run, whole=whole)
    # Why a run was halted is already among the reasons.
    yield from (one_line(text) for text in caveats(run) if not any(r and r in text for _, r, _ in reasons[:most]))
    if run.causes:
        yield causes_line(run)
    yield counts_line(run)


def _cause_list(shown: Sequence[ShownCause], *, whole: bool) -> Iterator[str]:
    musts = [each for each in shown if each.level == "must"]
    shoulds = [each for each in shown if each.level != "must"]
    detailed = (musts or shoulds)[:_MOST_IN_DETAIL]
    for each in detailed:
        yield from (*_in_detail(each), "")
    left_out = 0
    for group, most in ((musts, _MOST_MUSTS), (shoulds, _MOST_SHOULDS)):
        rest = [each for each in group if each not in detailed]
        yield from map(_headline, rest if whole else rest[:most])
        left_out += 0 if whole else len(rest[most:])
    if left_out:
        yield f"… and {count(left_out, 'more cause')}. -v lists all, and --conformance-report=DIR has their evidence."


def _headline(shown: ShownCause) -> str:
    remarks = [count(len(shown.cause.cases), "case")]
    if shown.cause.hidden:
        remarks.append("behind another bug")
    if shown.known is not None:
        remarks.append("known")
    return f"{shown.level:<6}  {one_line(shown.title)}{party_note(shown.finding)}   ({', '.join(remarks)})"


def _in_detail(shown: ShownCause) -> Iterator[str]:
    finding, rule = shown.finding, rules().get(shown.finding.rule)
    routes = [way_words(each.case) for each in shown.examples.values() if each.case.protocol]
    facts = {
        "route": some_of(routes, _MOST_ROUTES, "; "),
        "when": shown.when if shown.cause.inferred and shown.cause.trigger else "",
        "fine": shown.fine,
        "harm": " ".join(filter(None, [rule.breaks if rule else "", clip(shown.harm, 300)])),
        "rule": ", ".join([finding.rule, *shown.other_symptoms]),
    }
    yield _headline(shown)
    yield from (f"        {label:<6} {one_line(words)}" for label, words in facts.items() if words)
    yield from _evidence_lines([finding.message, *finding.evidence_and_log])
    if shown.occurrences:
        case = shown.occurrences[0].case
        yield f"        rerun  {one_line(case.rerun)}" if case.rerun else f"        as in  {one_line(case.id)}"


def _evidence_lines(lines: Sequence[str]) -> Iterator[str]:
    """Context goes first where there is too much, so that the lines which differ stay."""
    kept = list(lines)
    if len(kept) > _MOST_EVIDENCE:
        kept = [line for line in kept if not line.startswith("  ")][:_MOST_EVIDENCE]
    return (f"          {one_line(line)}" for line in kept)


def change_lines(changes: Changes, *, whole: bool) -> Iterator[str]:
    yield changes.verdict
    for section, listed in changes.non_empty():
        yield f"{section}:"
        most = len(listed) if whole else _MOST_CHANGES
        for place, change in enumerate(listed[:most]):
            level = f"{change.level:<6}  " if change.level else ""
            yield one_line(f"  {level}{change.title}   ({extent(change)})")
            if section == "New" and place < _MOST_IN_DETAIL:
                yield from _evidence_lines(change.evidence)
                yield from [f"        rerun  {one_line(change.rerun)}"] if change.rerun else []
        if len(listed) > most:
            yield f"  … and {len(listed) - most:,} more, which -v lists."


def comparison_lines(comparison: Comparison, *, whole: bool = False) -> Iterator[str]:
    yield from change_lines(comparison.changes, whole=whole)
    yield from map(one_line, comparison.remarks)


def _verdict_lines(run: Run, *, whole: bool) -> Iterator[str]:
    tested = [lane for lane in lanes(run) if lane.tested and says_more(lane)]
    if len(tested) > _MOST_LANES and not whole:
        yield f"On {len(tested)} routes{' (replay)' * (run.reach == 'replay')}: {tally_line(run)}"
        return
    for lane in tested:
        groups: dict[str, list[str]] = {}
        for grade in sorted(lane.grades, key=lambda grade: (VERDICTS.index(grade.verdict), grade.replies_only)):
            if whole or grade.verdict != "not tested":
                groups.setdefault(grade.verdict_in_words, []).append(grade.profile.id)
        told = "; ".join(f"{verdict}: {', '.join(ids)}" for verdict, ids in groups.items())
        name = one_line(lane.title).ljust(max(len(each.title) for each in tested))
        yield f"{name}{' (replay)' * (run.reach == 'replay')}   {told}"


def _parser_lines(run: Run, *, whole: bool) -> Iterator[str]:
    table = parser_table(run)
    if table is None or (len(table.rows) > _MOST_LANES and not whole):
        return
    for route, cells in table.rows.items():
        named = list(zip(table.columns, (cell.fate for cell in cells), strict=True))
        failing = [name + f" ({fate})" * (fate != "fails") for name, fate in named if fate not in ("holds", "untested")]
        held = sum(fate == "holds" for _, fate in named)
        told = f"{held} of {held + len(failing)} hold" + f"; failing: {', '.join(failing)}" * bool(failing)
        yield f"{one_line(route).ljust(max(map(len, table.rows)))}   {one_line(told)}"
    yield LIMIT
