"""Known failures: findings that a project has accepted for now, by their symptom and their cases."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path

from turnproof import documents
from turnproof.diagnosis.diagnosing import KnownCause
from turnproof.documents import Node
from turnproof.errors import suggest
from turnproof.files import shown
from turnproof.judge.blame import BROKEN_BY_SERVER
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.migrations.known_failures import ErrorStart, meaning_of_cause
from turnproof.migrations.split_rules import rule_covers
from turnproof.results import CaseResult, Pattern

FORMAT = 1
SCHEMA = Path(__file__).with_name("known.schema.json")


@dataclass(frozen=True)
class Known:
    rule: str
    cases: tuple[str, ...]  # case ids, in which `*` stands for any text
    reason: str
    cause: str = ""  # its id
    subject: str | None = None  # None: any
    change: str | None = None  # None: any
    trigger: tuple[str, ...] | None = None
    error_start: ErrorStart | None = None  # None: any error of the server
    inferred: bool = False  # its trigger is from no experiment
    where: str = field(default="", compare=False)  # the file and line

    @property
    def identity(self) -> tuple[object, ...]:
        """Two entries with the same identity are about the same findings, whatever their cases and reasons."""
        return self.rule, self.cause, self.subject, self.change, self.trigger, self.error_start

    def names(self, finding: Finding) -> bool:
        if not rule_covers(self.rule, finding) or self.subject not in (None, finding.subject):
            return False
        if self.error_start and not self.error_start.matches(finding):
            return False
        return self.change in (None, finding.change)

    def lists(self, case_id: str) -> bool:
        return case_id in self._whole_ids or any(matches(pattern, case_id) for pattern in self._patterns)

    @cached_property
    def _whole_ids(self) -> frozenset[str]:
        return frozenset(self.cases)

    @cached_property
    def _patterns(self) -> list[str]:
        return [pattern for pattern in self.cases if "*" in pattern]

    def occurs_in(self, result: CaseResult) -> bool:
        """Also as a consequence or as an excused breach, so that judging better makes no entry stale."""
        for finding in result.findings:
            if any(map(self.names, finding.with_consequences)):
                return True
        return any(excused.rule == self.rule for excused in result.excused)


@dataclass(frozen=True, slots=True)
class KnownFailures:
    entries: tuple[Known, ...] = ()
    unsupported: Mapping[str, Sequence[str]] = field(default_factory=dict)  # for each feature, the routes that lack it

    def causes(self) -> Iterator[KnownCause]:
        """The entries that say enough to give diagnosis the id and the trigger of their cause."""
        for entry in self.entries:
            if entry.cause and entry.trigger is not None and entry.subject is not None and entry.change is not None:
                party = "server" if entry.rule == BROKEN_BY_SERVER else rules()[entry.rule].party
                pattern = Pattern(entry.rule, entry.subject, entry.change, party, entry.trigger, entry.inferred)
                yield KnownCause(entry.cause, pattern)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(".*".join(map(re.escape, re.split(r"\*+", pattern))))


def matches(pattern: str, case_id: str) -> bool:
    if "*" not in pattern:
        return pattern == case_id
    return bool(_compiled(pattern).fullmatch(case_id))


def load_known(path: Path) -> KnownFailures:
    root = documents.load(path)
    documents.check(root, SCHEMA, FORMAT)
    return KnownFailures(tuple(map(_entry, root.each("known"))), root.get("unsupported") or {})


def _entry(node: Node) -> Known:
    rule, cases = node.get("rule"), node.get("cases")
    if rule not in rules():
        raise node["rule"].error(f"there is no rule `{rule}`. {suggest(rule, rules())}")
    cause = meaning_of_cause(rule, _text_if_given(node, "cause"), _text_if_given(node, "subject"))
    return Known(
        rule=rule,
        cases=(cases,) if isinstance(cases, str) else tuple(cases),
        reason=node["reason"].text().strip(),
        cause=cause.id,
        subject=cause.subject,
        change=_text_if_given(node, "change"),
        trigger=tuple(node.get("trigger")) if "trigger" in node else None,
        error_start=cause.error_start,
        inferred=bool(node.get("inferred")),
        where=f"{shown(node.path)}:{node.line}",
    )


def _text_if_given(node: Node, key: str) -> str | None:
    return node[key].text() if key in node else None


def entry_for(entries: Iterable[Known], finding: Finding, case_id: str) -> Known | None:
    for entry in entries:
        if entry.names(finding) and entry.lists(case_id):
            return entry
    return None


def mark_known(result: CaseResult, entries: Sequence[Known], *, strict: bool) -> CaseResult:
    """The result with its listed findings marked. It is known as a whole if all that would fail it is listed."""
    if not result.findings:
        return result
    findings = []
    for finding in result.findings:
        if entry := entry_for(entries, finding, result.id):
            finding = replace(finding, known=entry.reason, cause=entry.cause)
        findings.append(finding)
    failing = [finding for finding in findings if finding.fails(strict=strict)]
    is_known = bool(failing) and all(finding.known is not None for finding in failing)
    return replace(result, findings=tuple(findings), known=is_known)
