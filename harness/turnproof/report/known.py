"""Known failures: findings that a project has accepted for now, by rule, cause and case pattern."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from turnproof import documents
from turnproof.errors import suggest
from turnproof.files import shown
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.results import CaseResult

FORMAT = 1
SCHEMA = Path(__file__).with_name("known.schema.json")


@dataclass(frozen=True, slots=True)
class Known:
    rule: str
    cases: tuple[str, ...]  # case ids, in which `*` stands for any text
    reason: str
    cause: str | None = None  # None: any cause under the rule
    where: str = ""  # the file and line

    def names(self, finding: Finding) -> bool:
        return self.rule in finding.rule_ids and self.cause in (None, finding.subject)

    def lists(self, case_id: str) -> bool:
        return any(matches(pattern, case_id) for pattern in self.cases)

    def occurs_in(self, result: CaseResult) -> bool:
        """Also as a consequence or as an excused breach, so that judging better makes no entry stale."""
        findings = (each for root in result.findings for each in (root, *root.consequences))
        return any(map(self.names, findings)) or any(each.rule == self.rule for each in result.excused)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(".*".join(map(re.escape, re.split(r"\*+", pattern))))


def matches(pattern: str, case_id: str) -> bool:
    return bool(_compiled(pattern).fullmatch(case_id)) if "*" in pattern else pattern == case_id


def load_known(path: Path) -> tuple[Known, ...]:
    root = documents.load(path)
    documents.check(root, SCHEMA, FORMAT)
    entries = []
    for node in root.each("known"):
        rule, cases = node.get("rule"), node.get("cases")
        if rule not in rules():
            raise node["rule"].error(f"there is no rule `{rule}`. {suggest(rule, rules())}")
        patterns = (cases,) if isinstance(cases, str) else tuple(cases)
        cause = node["cause"].text() if "cause" in node else None
        entries.append(Known(rule, patterns, node["reason"].text().strip(), cause, f"{shown(path)}:{node.line}"))
    return tuple(entries)


def _entry_for(entries: Iterable[Known], finding: Finding, case_id: str) -> Known | None:
    return next((entry for entry in entries if entry.names(finding) and entry.lists(case_id)), None)


def mark_known(result: CaseResult, entries: Sequence[Known], *, strict: bool) -> CaseResult:
    """The result with its listed findings marked. It is known as a whole if all that would fail it is listed."""
    if not result.findings:
        return result
    found = [(finding, _entry_for(entries, finding, result.id)) for finding in result.findings]
    findings = tuple(replace(finding, known=entry.reason) if entry else finding for finding, entry in found)
    failing = [finding for finding in findings if finding.fails(strict=strict)]
    return replace(result, findings=findings, known=bool(failing) and all(f.known is not None for f in failing))


def outdated(
    entries: Iterable[Known], results: Sequence[CaseResult], left_out: Sequence[str] = ()
) -> Iterator[tuple[Known, str]]:
    """Each pattern whose cases were all judged, and none of which has the finding. `left_out` are those not run."""
    in_doubt = [each.id for each in results if each.disturbed or each.outcome in ("error", "inconclusive")]
    for entry in entries:
        for pattern in entry.cases:
            listed = [result for result in results if matches(pattern, result.id)]
            is_gone = any(result.judged for result in listed) and not any(map(entry.occurs_in, listed))
            if is_gone and not any(matches(pattern, case_id) for case_id in (*in_doubt, *left_out)):
                yield entry, pattern


def unlisted(entries: Sequence[Known], results: Sequence[CaseResult], *, strict: bool) -> list[Known]:
    """An entry for each cause that fails a case and is not listed for it."""
    fresh: dict[tuple[str, str], Known] = {}
    for result in sorted(results, key=lambda result: result.id):
        for finding in result.findings:
            if finding.fails(strict=strict) and not _entry_for(entries, finding, result.id):
                key = finding.rule, finding.subject
                entry = fresh.get(key, Known(finding.rule, (), finding.message, finding.subject))
                fresh[key] = replace(entry, cases=tuple(dict.fromkeys((*entry.cases, result.id))))
    return list(fresh.values())
