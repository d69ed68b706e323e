"""The verdict on a template, as text for a terminal."""

from __future__ import annotations

from collections.abc import Iterator

from turnproof.chat_templates.check import Checked
from turnproof.jsonio import quote
from turnproof.judge.catalogue import rules
from turnproof.report.causes import ShownCause, causes
from turnproof.report.wording import count, counts_line, one_line
from turnproof.results import Run

_OLD_REASONING = (
    "By design, it drops the model's reasoning once a new user message comes. "
    "The prompt cache then serves only up to that reasoning."
)


def summary_lines(checked: Checked) -> Iterator[str]:
    run = checked.run
    if not any(case.protocol for case in run.cases):  # no case was played
        yield one_line(f"{checked.name}: {run.cases[0].reason}")
        yield from map(one_line, run.notes)
        return
    yield one_line(checked.name)
    yield from map(one_line, _syntax_lines(checked))
    yield ""
    for shown in causes(run):
        yield from map(one_line, _cause_lines(shown))
        yield ""
    yield from map(one_line, _refusal_lines(run))
    if any(each.because == "old-reasoning" for case in run.cases for each in case.excused):
        yield _OLD_REASONING
    yield from map(one_line, run.notes)
    yield f"{_verdict(run)} {counts_line(run)}"


def _syntax_lines(checked: Checked) -> Iterator[str]:
    if not checked.call:
        return
    if checked.syntax is None:
        yield f"Its calls are in no syntax that turnproof knows a parser for: {quote(checked.call.strip(), 300)}"
        return
    yield f"Its calls are in the syntax of {checked.syntax.family}. These parsers read that:"
    for engine, parsers in checked.syntax.parsers.items():
        yield f"  {engine:<10} {', '.join(parsers)}"
    yield "  llama.cpp  has no parser to choose, since it derives one from the template"


def _cause_lines(shown: ShownCause) -> Iterator[str]:
    example = shown.plainest if shown.occurrences else shown.example
    finding = example.finding
    yield f"{shown.level:<6}  {shown.title}"
    if example.case.route:
        yield f"        route  {example.case.route}"
    yield f"        harm   {rules()[finding.rule].breaks}"
    yield f"        rule   {finding.rule}"
    for line in (finding.message, *finding.evidence):
        yield f"          {line}"


def _refusal_lines(run: Run) -> Iterator[str]:
    """A template may refuse a history in its own words."""
    refused: dict[str, list[str]] = {}
    for case in run.cases:
        if case.gap:
            refused.setdefault(case.gap.detail or case.gap.summary, []).append(case.id.partition("[")[0])
    for words, scenarios in refused.items():
        yield f"It refuses {', '.join(scenarios)}: {words}"


def _verdict(run: Run) -> str:
    musts = sum(cause.level == "must" for cause in run.causes)
    shoulds = len(run.causes) - musts
    if musts and shoulds:
        return f"{count(musts, 'fault')} must be fixed, and {shoulds} more should be."
    if musts:
        return f"{count(musts, 'fault')} must be fixed."
    if shoulds:
        return f"Nothing must be fixed, and {count(shoulds, 'fault')} should be."
    return "Nothing must be fixed."
