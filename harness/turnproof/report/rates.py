"""The rates of a run on a real model, and those of several runs side by side.

A *run* here is one playing of a case. A rule's rate is over all runs that were sent, and not only over the cases in
which it showed, since those would give too high a figure.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from turnproof.errors import InputError
from turnproof.judge.rates import Rate
from turnproof.report import markup
from turnproof.report.wording import count, model_names, one_line, target_name
from turnproof.results import CaseResult, Run, Tally

_MOST_RULES = 8
_DIFFERS = "*"


def _tally_of(case: CaseResult) -> Tally:
    """A case without a tally was played once, if at all."""
    if case.tally:
        return case.tally
    if not case.turns:
        return Tally()
    return Tally(runs=1, outcomes={case.outcome: 1}, rules={finding.rule: 1 for finding in case.findings})


def _steered(cases: Iterable[CaseResult]) -> Rate:
    return sum((_tally_of(case).steered for case in cases), Rate())


def _rate_of_outcome(cases: Iterable[CaseResult], outcome: str) -> Rate:
    return sum((Rate(tally.outcomes.get(outcome, 0), tally.runs) for tally in map(_tally_of, cases)), Rate())


def _rate_of_rule(cases: Iterable[CaseResult], rule: str) -> Rate:
    return sum((Rate(tally.rules.get(rule, 0), tally.runs) for tally in map(_tally_of, cases)), Rate())


def _broken_rules(cases: Sequence[CaseResult]) -> dict[str, str]:
    """Each with its highest level: `must` first, and then the commonest."""
    levels: dict[str, str] = {}
    for case in cases:
        for finding in case.findings:
            if levels.get(finding.rule) != "must":
                levels[finding.rule] = finding.level
    order = sorted(levels, key=lambda rule: (levels[rule] != "must", -_rate_of_rule(cases, rule).seen, rule))
    return {rule: levels[rule] for rule in order}


def rate_lines(run: Run, *, whole: bool = False) -> Iterator[str]:
    steered = _steered(run.cases)
    if steered.of:
        yield f"The model had to be steered in {steered.in_words('turns with a tool call')}."
    if not any(case.tally and case.tally.runs > 1 for case in run.cases):
        return
    yield f"It passed {_rate_of_outcome(run.cases, 'passed').in_words('runs')}."
    broken = list(_broken_rules(run.cases))
    shown = broken if whole else broken[:_MOST_RULES]
    for rule in shown:
        yield f"{rule} showed in {_rate_of_rule(run.cases, rule).in_words('runs')}."
    if len(broken) > len(shown):
        yield f"… and {count(len(broken) - len(shown), 'more rule')}, which -v lists."


@dataclass(frozen=True, slots=True)
class SideBySide:
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    remarks: tuple[str, ...]

    def as_text(self) -> str:
        table = [[one_line(cell) for cell in row] for row in (self.head, *self.rows)]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        lines = ["   ".join(map(str.ljust, row, widths)).rstrip() for row in table]
        return "\n".join([*lines, "", *self.remarks])

    def as_markdown(self) -> str:
        rows = [[markup.code(label), *cells] for label, *cells in self.rows]
        return "\n".join(markup.table(["", *markup.names(self.head[1:])], rows) + markup.block(self.remarks))


def side_by_side(runs: Sequence[Run]) -> SideBySide:
    """Only the cases that every run has sent count, so that the figures are of the same work."""
    sent = [{case.id: case for case in run.cases if _tally_of(case).runs} for run in runs]
    common = set(sent[0]).intersection(*sent[1:])
    if not common:
        raise InputError("No case was sent in all of these runs. Run the same scenarios on the same protocol.")
    sides = [[case for case in cases.values() if case.id in common] for cases in sent]

    rows = []
    for outcome in ("passed", "failed", "inconclusive", "unsupported", "error"):
        rates = [_rate_of_outcome(cases, outcome) for cases in sides]
        if outcome in ("passed", "failed") or any(rate.seen for rate in rates):
            rows.append(_row(f"runs {outcome}", rates))
    steered = [_steered(cases) for cases in sides]
    if any(rate.of for rate in steered):
        rows.append(_row("calls steered", steered))
    for rule, level in _broken_rules([case for cases in sides for case in cases]).items():
        rows.append(_row(f"{level} {rule}", [_rate_of_rule(cases, rule) for cases in sides]))

    remarks = [
        f"{count(len(common), 'case')} in common. Each cell has the count, the share and its 95% interval.",
        f"{_DIFFERS} marks a difference beyond chance. About one row in twenty gets it by chance alone.",
    ]
    if left_out := len(set().union(*sent)) - len(common):
        remarks.append(f"Left out: {count(left_out, 'case')} that only some of the runs sent.")
    return SideBySide(("", *map(_title, runs)), tuple(rows), tuple(remarks))


def _row(label: str, rates: Sequence[Rate]) -> tuple[str, ...]:
    if any(first.differs_from(second) for first, second in combinations(rates, 2)):
        label += f" {_DIFFERS}"
    return label, *(f"{rate.seen:,}/{rate.of:,} ({rate.as_percent})" if rate.of else "not seen" for rate in rates)


def _title(run: Run) -> str:
    return ", ".join(filter(None, [target_name(run), model_names(run)]))
