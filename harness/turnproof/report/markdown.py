"""One run, or the difference between two, as Markdown for a pull request or a job summary."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from turnproof.jsonio import clip
from turnproof.judge.catalogue import rules
from turnproof.report.answers import Answer, State, answers, main_answers
from turnproof.report.bug_report import source_lines
from turnproof.report.causes import Cause, causes
from turnproof.report.comparing import Comparison
from turnproof.report.markup import block, code, name, table
from turnproof.report.parsers import FATES, LIMIT, parser_table, says_more
from turnproof.report.profiles import Grade, Lane, LaneKey, columns, lanes, tally_line
from turnproof.report.wording import (
    causes_line,
    caveats,
    count,
    counts_line,
    model_names,
    party_note,
    reach_words,
    refusal_lines,
    target_name,
    unchecked_lines,
    unjudged,
)
from turnproof.results import Run

STATE_MARKS: dict[State, str] = {"works": "✅", "partly": "🟡", "fails": "❌", "refused": "⚪", "untested": "⚪"}
_MARKS = {"conformant": "✅", "partial": "🟡", "failing": "❌", "not tested": "⚪"}
_PARSER_MARKS = {
    "holds": "✅",
    "steps": "❌ steps",
    "stream": "❌ stream",
    "plain": "❌ plain",
    "fails": "❌",
    "untested": "⚪",
}
# A comment on GitHub holds 65,536 characters.
_MOST_SHOWN = 12
_MOST_ROWS = 30
_MOST_NAMED = 6


def summary(run: Run) -> str:
    found, answered = causes(run.cases), answers(run)
    lines = [f"## turnproof: {name(target_name(run))}, {reach_words(run)}", ""]
    is_judged = any(case.judged for case in run.cases)
    lines += [f"**{causes_line(cause.finding.level for cause in found) if is_judged else 'Nothing was judged.'}**", ""]
    lines += [f"{counts_line(run)}.", ""]
    if models := model_names(run):
        lines += [f"Tested with the {name(models)}.", ""]
    lines += block(warnings) if (warnings := list(caveats(run))) else []
    lines += _refused_turns(run)
    first = [cause for cause in found if cause.finding.level == "must"][:_MOST_SHOWN]
    lines += ["### Must be fixed, the most harmful first", ""] if first else []
    for cause in first:
        lines += _explained(cause, answered)
    if rest := found[len(first) :]:
        lines += ["### Other findings" if first else "### Findings", "", *_cause_table(rest)]
    if shown := main_answers(answered):
        rows = [[name(each.way), f"{STATE_MARKS[each.state]} {each.headline}", *_lists(each)] for each in shown]
        lines += ["### What works", "", *table(["From client to upstream", "Tool loops", "Broken", "Refused"], rows)]
        lines += [f"**{tally_line(run)}**", "", *_verdicts(list(filter(says_more, lanes(run))))]
    lines += parsers(run, "###")
    if reasons := unjudged(run)[:_MOST_ROWS]:
        rows = [[outcome, str(number), code(reason)] for outcome, reason, number in reasons]
        lines += ["### Not judged", "", *table(["Outcome", "Cases", "Reason"], rows)]
    lines += block(unchecked) if (unchecked := list(unchecked_lines(run))) else []
    lines += [f"{provenance(run)}. To run it again:", "", *block([run.command], "sh")]
    return "\n".join(lines)


def _refused_turns(run: Run) -> list[str]:
    refusals = [clip(line, 400) for line in refusal_lines(run.cases)]
    if not refusals:
        return []
    if len(refusals) > _MOST_ROWS:
        refusals[_MOST_ROWS:] = [f"And {len(refusals) - _MOST_ROWS:,} more, which report.html names."]
    return ["### Refused turns", "", *block(refusals)]


def provenance(run: Run) -> str:
    facts = {"Run on": run.date[:10], "recorded on": run.recorded, "turnproof": run.turnproof, "suite": run.suite}
    return ", ".join(f"{label} {name(value)}" for label, value in facts.items() if value)


def some_of(words: Sequence[str], most: int = _MOST_NAMED) -> str:
    return ", ".join(words[:most]) + (f" and {len(words) - most} more" if len(words) > most else "")


def _lists(answer: Answer) -> tuple[str, str]:
    return some_of(list(map(name, answer.broken))), some_of(list(map(name, answer.refused)))


def _cell(grade: Grade | None) -> str:
    return f"{_MARKS[grade.verdict]} {grade.in_short}" if grade else "—"


def _cause_table(found: Sequence[Cause]) -> list[str]:
    rows = [
        [
            code(c.finding.message),
            c.finding.level + party_note(c.finding) + ", known" * c.known,
            code(c.finding.rule),
            str(len(c.cases)),
        ]
        for c in found[:_MOST_ROWS]
    ]
    more = [f"And {count(len(found) - _MOST_ROWS, 'more cause')}.", ""] if len(found) > _MOST_ROWS else []
    return [*table(["What goes wrong", "Level", "Rule", "Cases"], rows), *more]


def _verdicts(shown: Sequence[Lane]) -> list[str]:
    if len(shown) == 1:
        rows = [[g.profile.title, f"{_MARKS[g.verdict]} {g.verdict_in_words}", g.detail] for g in shown[0].grades]
        return table([name(shown[0].title), "Verdict", "Cases"], rows)
    profiles = columns(shown)
    rows = [[name(lane.title), *(_cell(lane.grade(profile)) for profile in profiles)] for lane in shown]
    why = [
        f"- {name(lane.title)}, {grade.profile.title}: {grade.detail}."
        for lane in shown
        for grade in lane.grades
        if grade.verdict == "partial"
    ]
    head = ["Protocol", *(profile.title for profile in profiles)]
    return [*table(head, rows), *(["Partial:", "", *why, ""] if why else [])]


def parsers(run: Run, level: str) -> list[str]:
    if (found := parser_table(run)) is None:
        return []
    rows = [[code(route), *(_PARSER_MARKS[cell.fate] for cell in cells)] for route, cells in found.rows.items()]
    legend = " ".join(f"{_PARSER_MARKS[fate]}: {about}" for fate, about in FATES.items())
    head = ["Parser and template", *(name(column.replace("-", " ")) for column in found.columns)]
    return [f"{level} Parsers of {name(target_name(run))}", "", *table(head, rows), f"{legend} {LIMIT}", ""]


def _explained(cause: Cause, answered: Mapping[LaneKey, Answer]) -> Iterator[str]:
    finding, rule = cause.finding, rules().get(cause.finding.rule)
    ways = some_of([name(answered[key].way) for key in cause.by_lane if key in answered], 3)
    where = f"{count(len(cause.cases), 'case')}{f' on {ways}' if ways else ''}{', known' * cause.known}"
    yield from (f"#### {code(finding.message, 200)}", "")
    yield from (f"{code(finding.rule)}{party_note(finding)}, {where}. {rule.breaks if rule else ''}".rstrip(), "")
    evidence = [clip(line, 200) for line in finding.evidence[:12]] + ["  …"] * (len(finding.evidence) > 12)
    evidence += [finding.frequency.in_words] if finding.frequency else []
    evidence += [clip(line, 200) for line in finding.log[-12:]]
    evidence += [clip(each.message, 300) for each in finding.consequences if each.is_of_client]
    evidence += [f"Measured: {clip(cause.harm, 600)}"] if cause.measured else []
    rerun = [f"rerun: {cause.example.rerun}"] if cause.example.rerun else []
    yield from block([f"{cause.example.id}, turn {finding.turn}", *evidence, *rerun], "diff")
    if cause.consequences:
        yield from (f"It leads to {', '.join(map(code, cause.consequences))}.", "")
    if rule:
        yield from (*source_lines(rule, cause.example), "")


def comparison(compared: Comparison) -> str:
    lines = ["## turnproof: what changed", "", f"**{compared.conclusion}**", "", *block(compared.head_lines())]
    for group, found in compared.groups.items():
        lines += [f"### {group.capitalize()}", "", *_cause_table(found)] if found else []
    if compared.lost:
        lines += ["### Passed before, and not judged now", "", *block(list(compared.lost_lines())[:_MOST_ROWS])]
    return "\n".join(lines)
