"""One run, or the difference between two, as Markdown for a pull request or a job summary."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.jsonio import clip
from turnproof.judge.catalogue import rules
from turnproof.report.agents import refused_agent_lines
from turnproof.report.answers import State, answers, main_answers
from turnproof.report.bug_report import source_list
from turnproof.report.causes import ShownCause, split_by_level
from turnproof.report.changes import Changes, extent, since_known_failures
from turnproof.report.comparing import Comparison
from turnproof.report.lacking import feature_words, lacking_features
from turnproof.report.markup import block, code, heading, name, names, paragraph, prose, table
from turnproof.report.pairs import pairs_line
from turnproof.report.parsers import FATES, LIMIT, parser_table
from turnproof.report.rates import rate_lines
from turnproof.report.scorecards import Grade, Scorecard, profiles_in, tally_line
from turnproof.report.severity import causes_line, worst_first
from turnproof.report.unjudged import next_step, reasons
from turnproof.report.wording import (
    caveats,
    count,
    counts_line,
    model_names,
    party_note,
    reach_words,
    refusal_lines,
    some_of,
    target_name,
    unchecked_lines,
)
from turnproof.results import Change, Run

STATE_MARKS: dict[State, str] = {"works": "✅", "partly": "🟡", "fails": "❌", "refused": "⚪", "untested": "⚪"}
_VERDICT_MARKS = {"conformant": "✅", "partial": "🟡", "failing": "❌", "not tested": "⚪"}
_PARSER_MARKS = {
    "holds": "✅",
    "steps": "❌ steps",
    "stream": "❌ stream",
    "plain": "❌ plain",
    "fails": "❌",
    "untested": "⚪",
}
# A comment on GitHub holds 65,536 characters.
_MOST_IN_DETAIL = 12
_MOST_ROWS = 30
_LONGEST_LINE = 1_500


def summary(run: Run) -> str:
    found, changes = worst_first(run), since_known_failures(run)
    most_in_detail = _MOST_IN_DETAIL
    lines = heading(2, f"turnproof: {name(target_name(run))}, {reach_words(run)}")
    if changes:
        lines += _changes(changes)
        if changes.sections["New"]:  # these have their evidence, and take up the room
            most_in_detail = 0
    lines += _totals(run)
    lines += _refused_turns(run)
    lines += _bugs(found, most_in_detail)
    lines += _refused_agents(run)
    lines += _lacking_features(found, run)
    lines += _what_works(run)
    lines += _parsers(run)
    lines += _not_judged(run)
    lines += paragraph(f"{provenance(run)}. To run it again:")
    lines += block([run.command], "sh")
    return "\n".join(lines)


def comparison(compared: Comparison) -> str:
    lines = heading(2, "turnproof: what changed")
    lines += _changes(compared.changes)
    lines += block(compared.remarks)
    return "\n".join(lines)


def provenance(run: Run) -> str:
    facts = {"Run on": run.date[:10], "recorded on": run.recorded, "turnproof": run.turnproof, "suite": run.suite}
    return ", ".join(f"{label} {name(value)}" for label, value in facts.items() if value)


def _totals(run: Run) -> list[str]:
    if any(case.judged for case in run.cases):
        lines = paragraph(f"**{causes_line(run)}**")
    else:
        lines = paragraph("**Nothing was judged.**")
    lines += paragraph(f"{counts_line(run)}. {pairs_line(run)}".strip())
    if models := model_names(run):
        lines += paragraph(f"Tested with the {name(models)}.")
    if rates := list(rate_lines(run, whole=True)):
        lines += block(rates[:_MOST_ROWS])
    if warnings := list(caveats(run)):
        lines += block(warnings)
    return lines


def _refused_turns(run: Run) -> list[str]:
    refusals = [clip(line, 400) for line in refusal_lines(run.cases)]
    if not refusals:
        return []
    if len(refusals) > _MOST_ROWS:
        refusals[_MOST_ROWS:] = [f"And {len(refusals) - _MOST_ROWS:,} more, which report.html names."]
    return heading(3, "Refused turns") + block(refusals)


def _bugs(found: Sequence[ShownCause], most_in_detail: int) -> list[str]:
    musts, shoulds = split_by_level(shown for shown in found if shown.cause.impact != "lacking")
    in_detail, rest = musts[:most_in_detail], musts[most_in_detail:]
    lines = []
    if in_detail:
        lines += heading(3, "Must be fixed, the most harmful first")
        for shown in in_detail:
            lines += _cause_in_detail(shown)
    if rest:
        lines += heading(3, "Must be fixed too" if in_detail else "Must be fixed")
        lines += _cause_table(rest)
    if shoulds:
        lines += heading(3, "Should be fixed")
        lines += _cause_table(shoulds)
    return lines


def _cause_in_detail(shown: ShownCause) -> list[str]:
    finding = shown.finding
    evidence = [finding.message, *finding.evidence_and_log]
    evidence += [consequence.message for consequence in finding.consequences if consequence.is_of_client]
    if shown.occurrences:
        case = shown.plainest.case
        evidence.append(f"rerun: {case.rerun}" if case.rerun else f"as in {case.id}")

    lines = heading(4, prose(shown.title)) + _facts(shown) + _evidence(evidence)
    if rule := rules().get(finding.rule):
        lines += source_list(rule, shown.example.case)
    return lines


def _facts(shown: ShownCause) -> list[str]:
    harms = []
    if rule := rules().get(shown.finding.rule):
        harms.append(rule.breaks)
    if shown.harm:
        harms.append(prose(clip(shown.harm, 600)))
    cases = f"{len(shown.cause.cases):,}"
    if shown.known is not None:
        cases += ", known"
    if shown.cause.hidden:
        cases += ", in which another bug hides it"
    facts = {
        "Route": _routes(shown, most=3),
        "When": prose(shown.trigger_words),
        "Fine": prose(shown.control_words),
        "Harm": " ".join(harms).removesuffix("."),
        "Rule": ", ".join(map(code, [shown.finding.rule, *shown.other_rules])) + party_note(shown.finding),
        "Cases": cases,
    }
    bullets = [f"- {label}: {words}." for label, words in facts.items() if words]
    return paragraph(*bullets)


def _cause_table(found: Sequence[ShownCause]) -> list[str]:
    rows = []
    for shown in found[:_MOST_ROWS]:
        level = shown.level + party_note(shown.finding)
        if shown.known is not None:
            level += ", known"
        cases = str(len(shown.cause.cases))
        rows.append([prose(shown.title), _routes(shown, most=1), level, code(shown.finding.rule), cases])
    lines = table(["What goes wrong", "Route", "Level", "Rule", "Cases"], rows)
    if len(found) > _MOST_ROWS:
        lines += paragraph(f"And {count(len(found) - _MOST_ROWS, 'more cause')}.")
    return lines


def _routes(shown: ShownCause, *, most: int) -> str:
    return some_of(names(shown.routes_in_words), most, "; ")


def _evidence(lines: Sequence[str]) -> list[str]:
    return block([clip(line, _LONGEST_LINE) for line in lines], "diff")


def _refused_agents(run: Run) -> list[str]:
    refusals = [clip(line, 600) for line in refused_agent_lines(run.cases)]
    return heading(3, "Agents that do not work here") + block(refusals) if refusals else []


def _lacking_features(found: Sequence[ShownCause], run: Run) -> list[str]:
    dropped = [shown for shown in found if shown.cause.impact == "lacking"]
    refused = lacking_features(run.cases)
    if not (dropped or refused):
        return []
    lines = heading(3, "Features that the server lacks")
    if dropped:
        lines += paragraph("It drops these, or fails on them, where it could have refused them clearly:")
        lines += _cause_table(dropped)
    if refused:
        rows = []
        for feature, routes in refused.items():
            rows.append([prose(feature_words(feature)), some_of(names(sorted(routes)), 3)])
        lines += paragraph("It refuses these, or declares them absent:")
        lines += table(["Feature", "On"], rows[: 2 * _MOST_ROWS])
    return lines


def _what_works(run: Run) -> list[str]:
    rows, cards = [], []
    for answer in main_answers(answers(run)):
        loops = f"{STATE_MARKS[answer.state]} {answer.headline}"
        rows.append([name(answer.title), loops, some_of(names(answer.broken)), some_of(names(answer.refused))])
        cards.append(answer.scorecard)
    if not cards:
        return []
    lines = heading(3, "What works")
    lines += table(["From client to upstream", "Verdict", "Has faults in", "Refused"], rows)
    lines += paragraph(f"**{tally_line(run)}**")
    if len(cards) == 1:
        return lines + _scorecard_table(cards[0])
    return lines + _table_of_scorecards(cards) + _why_partial(cards)


def _scorecard_table(card: Scorecard) -> list[str]:
    rows = []
    for grade in card.grades:
        rows.append([grade.profile.title, f"{_VERDICT_MARKS[grade.verdict]} {grade.verdict_in_words}", grade.detail])
    return table([name(card.title), "Verdict", "Cases"], rows)


def _table_of_scorecards(cards: Sequence[Scorecard]) -> list[str]:
    profiles = profiles_in(cards)
    rows = []
    for card in cards:
        cells = [_grade_cell(card.grade(profile)) for profile in profiles]
        rows.append([name(card.title), *cells])
    titles = [profile.title for profile in profiles]
    return table(["Protocol", *titles], rows)


def _grade_cell(grade: Grade | None) -> str:
    return f"{_VERDICT_MARKS[grade.verdict]} {grade.in_short}" if grade else "—"


def _why_partial(cards: Sequence[Scorecard]) -> list[str]:
    bullets = []
    for card in cards:
        for grade in card.grades:
            if grade.verdict == "partial":
                bullets.append(f"- {name(card.title)}, {grade.profile.title}: {grade.detail}.")
    if not bullets:
        return []
    return paragraph("Partial:") + paragraph(*bullets)


def _parsers(run: Run) -> list[str]:
    found = parser_table(run)
    if found is None:
        return []
    titles = [name(column.replace("-", " ")) for column in found.columns]
    rows = []
    for route, cells in found.rows.items():
        marks = [_PARSER_MARKS[cell.fate] for cell in cells]
        rows.append([code(route), *marks])
    legend = " ".join(f"{_PARSER_MARKS[fate]}: {about}" for fate, about in FATES.items())
    lines = heading(3, f"Parsers of {name(target_name(run))}")
    lines += table(["Parser and template", *titles], rows)
    lines += paragraph(f"{legend} {LIMIT}")
    return lines


def _not_judged(run: Run) -> list[str]:
    lines = []
    if groups := reasons(run)[:_MOST_ROWS]:
        rows = [[each.example.outcome, str(each.cases), code(each.words), next_step(each.example)] for each in groups]
        lines += heading(3, "Not judged")
        lines += table(["Outcome", "Cases", "Reason", "What to do"], rows)
    if unchecked := list(unchecked_lines(run)):
        lines += block(unchecked)
    return lines


def _changes(changes: Changes) -> list[str]:
    lines = paragraph(f"**{changes.verdict}**")
    for section, listed in changes.non_empty():
        lines += heading(3, section)
        for place, change in enumerate(listed[:_MOST_ROWS]):
            lines += _change(change, with_evidence=section == "New" and place < _MOST_IN_DETAIL)
        if len(listed) > _MOST_ROWS:
            lines += paragraph(f"And {len(listed) - _MOST_ROWS:,} more.")
    return lines


def _change(change: Change, *, with_evidence: bool) -> list[str]:
    level = f"{change.level}: " if change.level else ""
    # Each remark is escaped by itself, so that a file's name in one does not turn all of them into code.
    remarks = "; ".join(map(prose, extent(change).split("; ")))
    lines = paragraph(f"- {level}{prose(change.title)} ({remarks})")
    if with_evidence:
        evidence = list(change.evidence)
        if change.rerun:
            evidence.append(f"rerun: {change.rerun}")
        lines += _evidence(evidence)
    return lines
