"""Results as Markdown, for a pull request or a job summary.

Whatever a server or a user wrote goes into a code span or block, where it can be no link, image, tag or mention.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from turnproof.jsonio import clip
from turnproof.judge.catalogue import rules
from turnproof.report.causes import Cause, causes
from turnproof.report.clients import FATES, ClientRow, client_rows
from turnproof.report.comparing import Comparison
from turnproof.report.model import Run
from turnproof.report.parsers import FATES as PARSER_FATES
from turnproof.report.parsers import LIMIT, parser_table, says_more
from turnproof.report.profiles import Grade, Lane, columns, is_one_suite, lanes, tally_line
from turnproof.report.wording import (
    caveats,
    count,
    counts_line,
    one_line,
    party_note,
    reach_words,
    target_name,
    unchecked_lines,
    unjudged,
)

_MARKS = {"conformant": "✅", "partial": "🟡", "failing": "❌", "not tested": "⚪"}
_FATE_MARKS = {"works": "✅", "finishes": "🟡", "breaks": "❌", "refused": "⚪", "not tested": "⚪"}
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
_LEGEND = (
    "A profile is conformant if all its cases passed, failing if any failed, and partial if some passed and the rest "
    "were not judged. The numbers count cases. A dash: the protocol has no such cases."
)


def _fence(text: str, least: int) -> str:
    return "`" * max(least, max(map(len, re.findall("`+", text)), default=0) + 1)


def _code(text: str) -> str:
    text = one_line(clip(text, 300)).strip() or " "
    fence, gap = _fence(text, 1), " " * ("`" in text)
    return f"{fence}{gap}{text}{gap}{fence}"


def _name(text: str) -> str:
    """A name as it is where it is only words, and else as code."""
    return text if re.fullmatch(r"[A-Za-z0-9]+([ -][A-Za-z0-9]+|\.\d+)*", text) else _code(text)


def _block(lines: Iterable[str], language: str = "text") -> list[str]:
    text = "\n".join(map(one_line, lines))
    return [_fence(text, 3) + language, text, _fence(text, 3), ""]


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    lines = [" | ".join(cell.replace("|", "\\|") for cell in row) for row in (head, ["---"] * len(head), *rows)]
    return [*(f"| {line} |" for line in lines), ""]


def _cell(grade: Grade | None) -> str:
    if grade is None:
        return "—"
    words = {
        "failing": f"{grade.failed} of {grade.total} failing",
        "partial": f"partial, {grade.passed} of {grade.total} passed",
    }
    return f"{_MARKS[grade.verdict]} {words.get(grade.verdict, grade.verdict)}"


def _cause_table(found: Sequence[Cause]) -> list[str]:
    rows = [
        [
            c.finding.level + party_note(c.finding) + ", known" * c.known,
            _code(c.finding.rule),
            str(len(c.cases)),
            _code(c.finding.message),
        ]
        for c in found[:_MOST_ROWS]
    ]
    more = [f"And {count(len(found) - _MOST_ROWS, 'more cause')}.", ""] if len(found) > _MOST_ROWS else []
    return [*_table(["Level", "Rule", "Cases", "Example"], rows), *more]


def summary(run: Run) -> str:
    lines = [f"## turnproof: {_name(target_name(run))}, {reach_words(run)}", ""]
    lines += [f"**{tally_line(run)}**", ""] if run.reach != "recordings" else []
    lines += [f"{counts_line(run)}.", ""]
    lines += _block(warnings) if (warnings := list(caveats(run))) else []
    lines += _verdicts(list(filter(says_more, lanes(run))))
    lines += _parsers(run, "###")
    found = causes(run.cases)
    first = [cause for cause in found if cause.finding.level == "must"][:_MOST_SHOWN]
    lines += ["### Must be fixed", ""] if first else []
    for cause in first:
        lines += _explained(cause)
    if rest := found[len(first) :]:
        lines += ["### Other findings" if first else "### Findings", "", *_cause_table(rest)]
    if reasons := unjudged(run)[:_MOST_ROWS]:
        rows = [[outcome, str(number), _code(reason)] for outcome, reason, number in reasons]
        lines += ["### Not judged", "", *_table(["Outcome", "Cases", "Reason"], rows)]
    lines += _block(unchecked) if (unchecked := list(unchecked_lines(run))) else []
    lines += [f"{_provenance(run)}. To run it again:", "", *_block([run.command], "sh")]
    return "\n".join(lines)


def _provenance(run: Run) -> str:
    facts = {"Run on": run.date[:10], "recorded on": run.recorded, "turnproof": run.turnproof, "suite": run.suite}
    return ", ".join(f"{label} {_name(value)}" for label, value in facts.items() if value)


def _verdicts(shown: Sequence[Lane]) -> list[str]:
    if len(shown) == 1:
        rows = [[g.profile.title, f"{_MARKS[g.verdict]} {g.verdict}", g.detail] for g in shown[0].grades]
        return _table([_name(shown[0].title), "Verdict", "Cases"], rows)
    profiles = columns(shown)
    rows = [[_name(lane.title), *(_cell(lane.grade(profile)) for profile in profiles)] for lane in shown]
    why = [
        f"- {_name(lane.title)}, {grade.profile.title}: {grade.detail}."
        for lane in shown
        for grade in lane.grades
        if grade.verdict == "partial"
    ]
    table = _table(["Protocol", *(profile.title for profile in profiles)], rows) if shown else []
    return [*table, *(["Partial:", "", *why, ""] if why else [])]


def _parsers(run: Run, level: str) -> list[str]:
    if (table := parser_table(run)) is None:
        return []
    rows = [[_code(route), *(_PARSER_MARKS[cell.fate] for cell in cells)] for route, cells in table.rows.items()]
    legend = " ".join(f"{_PARSER_MARKS[fate]}: {about}" for fate, about in PARSER_FATES.items())
    head = ["Parser and template", *(_name(name.replace("-", " ")) for name in table.columns)]
    return [f"{level} Parsers of {_name(target_name(run))}", "", *_table(head, rows), f"{legend} {LIMIT}", ""]


def _explained(cause: Cause) -> Iterator[str]:
    finding, rule = cause.finding, rules().get(cause.finding.rule)
    title = (
        f"**{_code(finding.rule)}**{party_note(finding)}, {count(len(cause.cases), 'case')}{', known' * cause.known}."
    )
    yield from (f"{title} {rule.breaks}" if rule else title, "")
    evidence = [clip(line, 200) for line in finding.evidence[:12]] + ["  …"] * (len(finding.evidence) > 12)
    evidence += [clip(line, 200) for line in finding.log[-12:]]
    evidence += [clip(each.message, 300) for each in finding.consequences if each.rule.startswith("client.")]
    evidence += [f"Measured: {clip(finding.harm, 600)}"] if finding.harm else []
    rerun = [f"rerun: {cause.example.rerun}"] if cause.example.rerun else []
    yield from _block([f"turn {finding.turn}: {clip(finding.message, 400)}", *evidence, *rerun], "diff")
    if cause.consequences:
        yield from (f"It leads to {', '.join(map(_code, cause.consequences))}.", "")


def matrix(runs: Sequence[Run], folders: Sequence[str] = ()) -> str:
    """Several targets side by side. With `folders`, each links to its own report there."""
    names = [_name(target_name(run)) for run in runs]
    names = [f"[{name}]({folder}/report.md)" for name, folder in zip(names, folders, strict=False)] or names
    all_lanes = [[] if run.clients else list(filter(says_more, lanes(run))) for run in runs]
    profiles = columns(lane for shown in all_lanes for lane in shown)
    verdicts = [
        [f"{name} ({run.reach})", _name(lane.title), *(_cell(lane.grade(profile)) for profile in profiles)]
        for name, run, shown in zip(names, runs, all_lanes, strict=True)
        for lane in shown
    ]
    about = [
        [
            name,
            reach_words(run) + ", by real clients" * bool(run.clients),
            counts_line(run),
            str(sum(cause.finding.level == "must" for cause in causes(run.cases))),
            " ".join([f"{_provenance(run)}.", *map(_code, caveats(run))]),
        ]
        for name, run in zip(names, runs, strict=True)
    ]
    lines = ["# turnproof: conformance matrix", ""]
    if verdicts:
        lines += [*_table(["Target", "Protocol", *(profile.title for profile in profiles)], verdicts), _LEGEND, ""]
    lines += (line for run in runs for line in _parsers(run, "##"))
    lines += _clients([(name, row) for name, run in zip(names, runs, strict=True) for row in client_rows(run)])
    lines += [] if is_one_suite(runs) else ["**The runs used different versions of the suite.**", ""]
    lines += _table(["Target", "Reached", "Cases", "Causes to fix", "Run"], about)
    return "\n".join([*lines, *_table(["Profile", "What it covers"], [[p.title, p.about] for p in profiles])])


def _clients(rows: Sequence[tuple[str, ClientRow]]) -> list[str]:
    def why(row: ClientRow) -> str:
        faults = [f"{_code(rule)} ({party})" for party, rule in row.faults]
        return ", ".join([*([_code(row.refusal)] if row.refusal else []), *faults])

    cells = [
        [target, _name(row.client), _name(row.lane.way), f"{_FATE_MARKS[row.fate]} {row.fate}", why(row)]
        for target, row in rows
    ]
    table = _table(["Target", "Client", "Protocol", "Tool loops", "What must be fixed, and by whom"], cells)
    legend = " ".join(f"{fate.capitalize()}: {about[0].lower()}{about[1:]}" for fate, about in FATES.items())
    return ["## Real clients", "", *table, legend, "", "## The runs", ""] if rows else []


def comparison(compared: Comparison) -> str:
    lines = ["## turnproof: what changed", "", f"**{compared.conclusion}**", "", *_block(compared.head_lines())]
    for name, found in compared.groups.items():
        lines += [f"### {name.capitalize()}", "", *_cause_table(found)] if found else []
    if compared.lost:
        lines += ["### Passed before, and not judged now", "", *_block(list(compared.lost_lines())[:_MOST_ROWS])]
    return "\n".join(lines)
