"""Results as text for a terminal. Whatever a server sent stays text: it cannot move the cursor or set a colour."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import get_args

from turnproof.jsonio import clip
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.judge.verdict import Outcome
from turnproof.report.causes import causes
from turnproof.report.model import CaseResult, Run

_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
_MOST_REASONS = 8


def plain(text: str) -> str:
    """`text` with control characters spelt out. Tabs and line ends stay."""
    return _UNSAFE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def _line(text: str) -> str:
    return plain(text).replace("\n", "\\n")


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def case_text(result: CaseResult) -> str:
    """A case's findings, each with its evidence, and the next step."""
    lines: list[str] = []
    place = None
    for finding in result.findings:
        if place != (finding.line, finding.turn):
            place = (finding.line, finding.turn)
            lines += [f"{_line(result.id) + '    ' if not lines else ''}{_place(result, finding)}", ""]
        lines += [*_finding_lines(finding), ""]
    if result.rerun:
        lines.append(f"rerun:  {_line(result.rerun)}")
    lines.append(f"more:   turnproof rules {' '.join(dict.fromkeys(finding.rule for finding in result.findings))}")
    return "\n".join(lines)


def _place(result: CaseResult, finding: Finding) -> str:
    source = f"{_line(result.file)}:{finding.line}, " if finding.line else ""
    later = [*map(str, finding.also[:6]), *(["…"] if len(finding.also) > 6 else [])]
    return f"{source}turn {finding.turn}" + (f" (also {', '.join(later)})" if later else "")


def _finding_lines(finding: Finding) -> Iterator[str]:
    yield f"{finding.level}  {finding.rule}   {_line(finding.message)}"
    yield from (f"      {_line(line)}" for line in finding.evidence)
    yield f"      {rules()[finding.rule].breaks}"
    if finding.known is not None:
        yield f"      Known: {_line(finding.known)}"


def heading(run: Run) -> str:
    """What was tested, and how it was reached."""
    name = _line(" ".join(filter(None, [run.target.name, run.target.version])))
    if run.reach == "replay":
        when = f" recorded on {run.recorded}" if run.recorded else ""
        return f"REPLAY of {name} from cassettes{when}; no server is tested"
    how = {"gateway": "with the mock as its model", "live": "live, with a real model", "recordings": "offline"}
    return f"{name}, {how[run.reach]}"


def summary_lines(run: Run) -> Iterator[str]:
    """The findings by cause, why cases were not judged, and the counts."""
    for cause in causes(run.cases):
        finding = cause.finding
        yield f"{finding.level:<6}  {finding.rule}   {count(len(cause.cases), 'case')}{', known' * cause.known}"
        yield f"        {_line(clip(finding.message, 300))}"
        yield f"        as in {_line(cause.example.id)}, turn {finding.turn}"
    reasons = Counter((case.outcome, _gist(case.reason)) for case in run.cases if not case.judged)
    for (outcome, reason), number in reasons.most_common(_MOST_REASONS):
        yield f"{outcome}, {count(number, 'case')}: {_line(reason)}"
    if len(reasons) > _MOST_REASONS:
        yield f"… and {count(len(reasons) - _MOST_REASONS, 'more reason')} for not judging a case"
    yield from map(_line, run.notes)
    yield ""
    yield counts_line(run)


def _gist(reason: str) -> str:
    return clip(re.split(r"(?<=\.) (?=HTTP |Its log)|\n", reason)[0], 200)


def counts_line(run: Run) -> str:
    outcomes = Counter(case.outcome for case in run.cases)
    known = sum(case.known and case.outcome == "failed" for case in run.cases)
    parts = [
        f"{outcomes[name]} {name}" + (f" ({known} known)" if name == "failed" and known else "")
        for name in _OUTCOMES
        if outcomes[name]
    ]
    turns = count(sum(case.turns for case in run.cases), "turn")
    return f"{count(len(run.cases), 'case')}, {turns}: {', '.join(parts) or 'none judged'}"
