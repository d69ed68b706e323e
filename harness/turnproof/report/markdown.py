"""One run, or the difference between two, as Markdown for a pull request or a job summary."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from turnproof.jsonio import clip
from turnproof.judge.catalogue import rules
from turnproof.report.answers import Answer, State, answers, main_answers
from turnproof.report.bug_report import source_lines
from turnproof.report.causes import ShownCause, causes
from turnproof.report.changes import Changes, extent, since_known_failures
from turnproof.report.comparing import Comparison
from turnproof.report.lacking import feature_words, lacking_features
from turnproof.report.markup import block, code, name, prose, table
from turnproof.report.parsers import FATES, LIMIT, parser_table, says_more
from turnproof.report.profiles import Grade, Lane, columns, lanes, tally_line
from turnproof.report.wording import (
    causes_line,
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
    unjudged,
    way_words,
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
_LONGEST_LINE = 1_500
_HIDDEN = ", in which another bug hides it"


def summary(run: Run) -> str:
    found, answered = causes(run), answers(run)
    lines = [f"## turnproof: {name(target_name(run))}, {reach_words(run)}", ""]
    if changes := since_known_failures(run):
        lines += _changes(changes)
    is_judged = any(case.judged for case in run.cases)
    lines += [f"**{causes_line(run) if is_judged else 'Nothing was judged.'}**", ""]
    lines += [f"{counts_line(run)}.", ""]
    if models := model_names(run):
        lines += [f"Tested with the {name(models)}.", ""]
    lines += block(warnings) if (warnings := list(caveats(run))) else []
    lines += _refused_turns(run)
    lines += _causes(found, most_explained=0 if changes and changes.sections["New"] else _MOST_SHOWN)
    lines += _lacking(found, run)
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


def _lists(answer: Answer) -> tuple[str, str]:
    return some_of(list(map(name, answer.broken))), some_of(list(map(name, answer.refused)))


def _cell(grade: Grade | None) -> str:
    return f"{_MARKS[grade.verdict]} {grade.in_short}" if grade else "—"


def _causes(found: Sequence[ShownCause], most_explained: int) -> Iterator[str]:
    bugs = [each for each in found if each.cause.impact != "lacking"]
    musts = [each for each in bugs if each.level == "must"]
    if first := musts[:most_explained]:
        yield from ("### Must be fixed, the most harmful first", "")
    for each in first:
        yield from _explained(each)
    if rest := musts[len(first) :]:
        yield from ("### Must be fixed too" if first else "### Must be fixed", "", *_cause_table(rest))
    if shoulds := [each for each in bugs if each.level != "must"]:
        yield from ("### Should be fixed", "", *_cause_table(shoulds))


def _lacking(found: Sequence[ShownCause], run: Run) -> Iterator[str]:
    dropped, refused = [each for each in found if each.cause.impact == "lacking"], lacking_features(run.cases)
    if dropped or refused:
        yield from ("### Features that the server lacks", "")
    if dropped:
        yield from ("It drops these without an error:", "", *_cause_table(dropped))
    if refused:
        rows = [[prose(feature_words(each)), some_of(list(map(name, sorted(on))), 3)] for each, on in refused.items()]
        yield from ("It refuses these, or declares them absent:", "", *table(["Feature", "On"], rows[: 2 * _MOST_ROWS]))


def _cause_table(found: Sequence[ShownCause]) -> list[str]:
    rows = []
    for each in found[:_MOST_ROWS]:
        level = each.level + party_note(each.finding) + ", known" * (each.known is not None)
        rows.append([prose(each.title), _routes(each, 1), level, code(each.finding.rule), str(len(each.cause.cases))])
    more = [f"And {count(len(found) - _MOST_ROWS, 'more cause')}.", ""] if len(found) > _MOST_ROWS else []
    return [*table(["What goes wrong", "Route", "Level", "Rule", "Cases"], rows), *more]


def _routes(shown: ShownCause, most: int) -> str:
    return some_of([name(way_words(each.case)) for each in shown.examples.values() if each.case.protocol], most, "; ")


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


def _explained(shown: ShownCause) -> Iterator[str]:
    finding, rule = shown.finding, rules().get(shown.finding.rule)
    facts = {
        "Route": _routes(shown, 3),
        "When": prose(shown.when),
        "Fine": prose(shown.fine),
        "Harm": " ".join(filter(None, [rule.breaks if rule else "", prose(clip(shown.harm, 600))])).removesuffix("."),
        "Rule": ", ".join(map(code, [finding.rule, *shown.other_symptoms])) + party_note(finding),
        "Cases": f"{len(shown.cause.cases):,}" + ", known" * (shown.known is not None) + _HIDDEN * shown.cause.hidden,
    }
    yield from (f"#### {prose(shown.title)}", "")
    yield from (*(f"- {label}: {words}." for label, words in facts.items() if words), "")
    evidence = [finding.message, *finding.evidence_and_log]
    evidence += [each.message for each in finding.consequences if each.is_of_client]
    if shown.occurrences:
        case = shown.occurrences[0].case
        evidence.append(f"rerun: {case.rerun}" if case.rerun else f"as in {case.id}")
    yield from _evidence(evidence)
    if rule:
        yield from (*source_lines(rule, shown.example.case), "")


def _evidence(lines: Sequence[str]) -> list[str]:
    return block([clip(line, _LONGEST_LINE) for line in lines], "diff")


def _changes(changes: Changes) -> Iterator[str]:
    yield from (f"**{changes.verdict}**", "")
    for section, listed in changes.non_empty():
        yield from (f"### {section}", "")
        for place, change in enumerate(listed[:_MOST_ROWS]):
            level = f"{change.level}: " if change.level else ""
            remarks = "; ".join(map(prose, extent(change).split("; ")))  # a file's name turns only its part into code
            yield from (f"- {level}{prose(change.title)} ({remarks})", "")
            if section == "New" and place < _MOST_SHOWN:
                yield from _evidence([*change.evidence, *([f"rerun: {change.rerun}"] if change.rerun else [])])
        if len(listed) > _MOST_ROWS:
            yield from (f"And {len(listed) - _MOST_ROWS:,} more.", "")


def comparison(compared: Comparison) -> str:
    return "\n".join(["## turnproof: what changed", "", *_changes(compared.changes), *block(compared.remarks)])
