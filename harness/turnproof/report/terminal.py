"""Results as text for a terminal. Whatever a server sent stays text: it cannot move the cursor or set a colour."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.diagnosis.titles import effect_of
from turnproof.jsonio import clip
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.report.agents import refused_agent_lines
from turnproof.report.answers import STATES, answers
from turnproof.report.causes import ShownCause, split_by_level
from turnproof.report.changes import Changes, extent, since_known_failures
from turnproof.report.client_routes import ClientRoute
from turnproof.report.comparing import Comparison
from turnproof.report.lacking import feature_words, lacking_features
from turnproof.report.pairs import pairs_line
from turnproof.report.parsers import LIMIT, Cell, parser_table
from turnproof.report.rates import rate_lines
from turnproof.report.scorecards import VERDICTS, Scorecard, scorecards, tally_line
from turnproof.report.severity import causes_line, worst_first
from turnproof.report.unjudged import Reason, next_step, reasons
from turnproof.report.wording import (
    caveats,
    count,
    counts_line,
    heading,
    one_line,
    party_note,
    plain,
    refusal_lines,
    replay_note,
    some_of,
    unchecked_lines,
)
from turnproof.results import CaseResult, Pattern, Run

__all__ = ["case_text", "comparison_lines", "count", "counts_line", "heading", "plain", "summary_lines"]

_MOST_IN_DETAIL = 3
_MOST_EVIDENCE = 9  # lines of each
_MOST_LATER_TURNS = 6
_MOST_MUSTS = 16
_MOST_CHANGES = 12  # in each section
_MOST_SHOULDS = 4
_MOST_LACKING = 3
_MOST_ROUTES = 3
_MOST_FEATURES = 8
_MOST_REASONS = 4
_MOST_TABLE_ROWS = 7


def case_text(result: CaseResult) -> str:
    """A case's findings, each with its evidence, and the next step."""
    lines: list[str] = []
    place = None
    for finding in result.findings:
        if place != (finding.line, finding.turn):
            place = (finding.line, finding.turn)
            lines += [_place(result, finding), ""]
        lines += [*_finding_lines(finding), ""]
    if lines:
        lines[0] = f"{one_line(result.id)}    {lines[0]}"
    lines += map(one_line, refusal_lines([result]))
    if result.rerun:
        lines.append(f"rerun:  {one_line(result.rerun)}")
    broken_rules = dict.fromkeys(finding.rule for finding in result.findings)
    lines.append(f"more:   turnproof rules {' '.join(broken_rules)}")
    return "\n".join(lines)


def _place(result: CaseResult, finding: Finding) -> str:
    place = f"turn {finding.turn}"
    if finding.line:
        place = f"{one_line(result.file)}:{finding.line}, {place}"
    if finding.also:
        later_turns = ", ".join(map(str, finding.also[:_MOST_LATER_TURNS]))
        if len(finding.also) > _MOST_LATER_TURNS:
            later_turns += ", …"
        place += f" (also {later_turns})"
    return place


def _finding_lines(finding: Finding) -> Iterator[str]:
    yield f"{finding.level}  {finding.rule}{party_note(finding)}   {one_line(finding.message)}"
    for line in finding.evidence_and_log:
        yield f"      {one_line(line)}"
    yield f"      {rules()[finding.rule].breaks}"
    if finding.harm:
        yield f"      Measured: {one_line(finding.harm)}"
    for consequence in finding.consequences:
        yield f"      So, in turn {consequence.turn}: {consequence.rule}   {one_line(clip(consequence.message, 400))}"
        if consequence.is_of_client:
            for line in consequence.evidence:
                yield f"        {one_line(line)}"
    if finding.known is not None:
        yield f"      Known: {one_line(finding.known)}"


def effect_words(finding: Finding) -> str:
    """How the title of its cause begins."""
    pattern = Pattern(finding.rule, finding.subject, finding.change, finding.party, trigger=())
    return effect_of(pattern, [finding.subject]).removesuffix(",")


def found_line(result: CaseResult, finding: Finding) -> str:
    return one_line(f"found   {effect_words(finding)}{party_note(finding)}   ({result.id})")


def first_verdict_lines(run: Run, seconds: float) -> Iterator[str]:
    """`run` has only the first tool loops. Routes with the same verdict share a line, and the best comes first."""
    routes_by_verdict: dict[str, list[ClientRoute]] = {}
    for answer in sorted(answers(run).values(), key=lambda answer: list(STATES).index(answer.state)):
        routes_by_verdict.setdefault(answer.headline, []).append(answer.client_route)
    loops = count(sum(case.judged for case in run.cases), "ordinary tool loop")
    yield f"First verdict, from {loops}, {seconds:.0f} s after the target was ready. Later cases may find more."
    for verdict, routes in routes_by_verdict.items():
        yield one_line(f"  {verdict}: {_routes_in_short(routes)}")


def _routes_in_short(client_routes: Sequence[ClientRoute]) -> str:
    """As in `Responses; Messages via bridge, gemini`. A target's first route has no name."""
    parts = [each.title for each in client_routes if each.route is None]
    names_by_protocol: dict[str, list[str]] = {}
    for protocol, route, client in client_routes:
        if route:
            names_by_protocol.setdefault(ClientRoute(protocol, None, client).title, []).append(route)
    for protocol, names in names_by_protocol.items():
        parts.append(f"{protocol} via {some_of(names)}")
    return "; ".join(parts)


def summary_lines(run: Run, *, whole: bool = False) -> Iterator[str]:
    """What changed, the causes, what was not judged, and the verdicts. Unless `whole`, it fits two screens."""
    changes = since_known_failures(run)
    if changes:
        yield from _change_lines(changes, whole=whole)
        yield ""
    if whole or not changes:
        yield from _cause_lines(worst_first(run), whole=whole)

    lacking = list(map(feature_words, lacking_features(run.cases)))
    if lacking:
        yield one_line(f"The target lacks: {some_of(lacking, len(lacking) if whole else _MOST_FEATURES)}.")
    yield from map(one_line, refused_agent_lines(run.cases))
    yield from map(one_line, refusal_lines(run.cases))

    groups = reasons(run)
    if lacking and not whole:  # the line on what the target lacks stands for the unsupported cases
        groups = [group for group in groups if group.example.outcome != "unsupported"]
    shown_groups = groups if whole else groups[:_MOST_REASONS]
    yield from _unjudged_lines(shown_groups, more=len(groups) - len(shown_groups), whole=whole)
    if whole:
        yield from map(one_line, unchecked_lines(run))
    yield from map(one_line, rate_lines(run, whole=whole))
    yield from map(one_line, run.notes)
    if run.pairs:
        yield one_line(pairs_line(run))
    yield ""

    yield from _verdict_lines(run, whole=whole)
    yield from _parser_lines(run, whole=whole)
    for caveat in caveats(run):
        # Why a run was halted may already stand among the reasons.
        if not any(group.words and group.words in caveat for group in shown_groups):
            yield one_line(caveat)
    if run.causes:
        yield causes_line(run)
    yield counts_line(run)


def _unjudged_lines(groups: Sequence[Reason], *, more: int, whole: bool) -> Iterator[str]:
    for group in groups:
        yield f"{group.example.outcome}, {count(group.cases, 'case')}: {one_line(group.words)}"
        if whole:
            yield f"        {next_step(group.example)}"
    if more:
        yield f"… and {count(more, 'more reason')} for not judging a case"


def _cause_lines(found: Sequence[ShownCause], *, whole: bool) -> Iterator[str]:
    musts, shoulds = split_by_level(found)
    if musts:
        in_detail, musts = musts[:_MOST_IN_DETAIL], musts[_MOST_IN_DETAIL:]
    else:
        in_detail, shoulds = shoulds[:_MOST_IN_DETAIL], shoulds[_MOST_IN_DETAIL:]
    for shown in in_detail:
        yield from _cause_in_detail(shown)
        yield ""

    lacking = [shown for shown in musts + shoulds if shown.cause.impact == "lacking"]
    musts, shoulds = split_by_level(shown for shown in musts + shoulds if shown.cause.impact != "lacking")
    if not whole:
        musts, shoulds, lacking = musts[:_MOST_MUSTS], shoulds[:_MOST_SHOULDS], lacking[:_MOST_LACKING]
    yield from map(_headline, musts + shoulds)
    if lacking:
        yield "Optional features that the target lacks, and does not clearly refuse:"
        yield from map(_headline, lacking)
    if left_out := len(found) - len(in_detail + musts + shoulds + lacking):
        yield f"… and {count(left_out, 'more cause')}. -v lists all, and --conformance-report=DIR has their evidence."


def _headline(shown: ShownCause) -> str:
    remarks = [count(len(shown.cause.cases), "case")]
    if shown.cause.hidden:
        remarks.append("behind another bug")
    if shown.known is not None:
        remarks.append("known")
    return f"{shown.level:<6}  {one_line(shown.title)}{party_note(shown.finding)}   ({', '.join(remarks)})"


def _cause_in_detail(shown: ShownCause) -> Iterator[str]:
    finding = shown.finding
    harms = []
    if rule := rules().get(finding.rule):
        harms.append(rule.breaks)
    if shown.harm:
        harms.append(clip(shown.harm, 300))

    yield _headline(shown)
    if routes := shown.routes_in_words:
        yield _fact("route", some_of(routes, _MOST_ROUTES, "; "))
    if shown.cause.inferred and shown.cause.trigger:  # a trigger from experiments stands in the title
        yield _fact("when", shown.trigger_words)
    if shown.control_words:
        yield _fact("fine", shown.control_words)
    if harms:
        yield _fact("harm", " ".join(harms))
    yield _fact("rule", ", ".join([finding.rule, *shown.other_rules]))
    yield from _evidence_lines([finding.message, *finding.evidence_and_log])
    if shown.occurrences:
        case = shown.plainest.case
        yield _fact("rerun", case.rerun) if case.rerun else _fact("as in", case.id)


def _fact(label: str, words: str) -> str:
    return f"        {label:<6} {one_line(words)}"


def _evidence_lines(lines: Sequence[str]) -> Iterator[str]:
    if len(lines) > _MOST_EVIDENCE:  # leave out a diff's context, so that the lines which differ stay
        lines = [line for line in lines if not line.startswith("  ")]
    for line in lines[:_MOST_EVIDENCE]:
        yield f"          {one_line(line)}"


def comparison_lines(comparison: Comparison, *, whole: bool = False) -> Iterator[str]:
    yield from _change_lines(comparison.changes, whole=whole)
    yield from map(one_line, comparison.remarks)


def _change_lines(changes: Changes, *, whole: bool) -> Iterator[str]:
    yield changes.verdict
    for section, listed in changes.non_empty():
        yield f"{section}:"
        most = len(listed) if whole else _MOST_CHANGES
        for place, change in enumerate(listed[:most]):
            level = f"{change.level:<6}  " if change.level else ""
            yield one_line(f"  {level}{change.title}   ({extent(change)})")
            if section == "New" and place < _MOST_IN_DETAIL:
                yield from _evidence_lines(change.evidence)
                if change.rerun:
                    yield _fact("rerun", change.rerun)
        if len(listed) > most:
            yield f"  … and {len(listed) - most:,} more, which -v lists."


def _verdict_lines(run: Run, *, whole: bool) -> Iterator[str]:
    cards = [card for card in scorecards(run) if card.tested and not card.only_parsers]
    if len(cards) > _MOST_TABLE_ROWS and not whole:
        yield f"On {len(cards)} routes{replay_note(run)}: {tally_line(run)}"
        return
    width = max((len(card.title) for card in cards), default=0)
    for card in cards:
        yield f"{one_line(card.title).ljust(width)}{replay_note(run)}   {_profiles_by_verdict(card, whole=whole)}"


def _profiles_by_verdict(card: Scorecard, *, whole: bool) -> str:
    """As in `conformant: core, streaming; failing: errors`."""
    groups: dict[str, list[str]] = {}
    for grade in sorted(card.grades, key=lambda grade: (VERDICTS.index(grade.verdict), grade.replies_only)):
        if whole or grade.verdict != "not tested":
            groups.setdefault(grade.verdict_in_words, []).append(grade.profile.id)
    return "; ".join(f"{verdict}: {', '.join(ids)}" for verdict, ids in groups.items())


def _parser_lines(run: Run, *, whole: bool) -> Iterator[str]:
    table = parser_table(run)
    if table is None or (len(table.rows) > _MOST_TABLE_ROWS and not whole):
        return
    width = max(map(len, table.rows))
    for route, cells in table.rows.items():
        yield f"{one_line(route).ljust(width)}   {one_line(_parser_row(list(table.columns), cells))}"
    yield LIMIT


def _parser_row(columns: Sequence[str], cells: Sequence[Cell]) -> str:
    """As in `5 of 7 hold; failing: template, unicode (stream)`."""
    held, failing = 0, []
    for column, cell in zip(columns, cells, strict=True):
        if cell.fate == "holds":
            held += 1
        elif cell.fate == "fails":
            failing.append(column)
        elif cell.fate != "untested":
            failing.append(f"{column} ({cell.fate})")
    words = f"{held} of {held + len(failing)} hold"
    if failing:
        words += f"; failing: {', '.join(failing)}"
    return words
