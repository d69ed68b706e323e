"""Opening the reports and the known failures of release 0.1.0, which had no diagnosis."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache

from turnproof.diagnosis.case_conditions import conditions_of_case
from turnproof.diagnosis.diagnosing import diagnosed
from turnproof.errors import InputError
from turnproof.judge.catalogue import rules
from turnproof.judge.findings import Finding
from turnproof.judge.gaps import Gap
from turnproof.results import CaseResult, Run
from turnproof.scenario.cases import case_of_variant
from turnproof.scenario.loading import built_in_folder, load_scenario
from turnproof.scenario.model import Scenario

# The earliest reports told why a case was unsupported in words alone. They began like this.
_GAPS = {
    "The case needs a": "needs-mock",
    "The target has no route": "no-route",
    "The target declares": "declared",
    "The target refuses": "refused",
    "The target stores nothing": "storage-off",
    "Only a target that turnproof starts": "needs-restart",
}
_STORAGE_STEPS = ("fetch", "list", "delete", "cancel", "remove")
_FAILURE = re.compile(r"(HTTP \d+|an error inside a 200): ")
_CLIPPED = re.compile(r"… \([\d,]+ characters\) …")
# These stood among an error's first words, and are in no evidence: the case's marker, and the lack of any status.
_NOT_IN_EVIDENCE = ("ref", "None")
# Their findings now say more exactly what changed.
_NOW_MORE_EXACT = (
    "history.item-altered",
    "reply.item-altered",
    "request.tool-altered",
    "template.call-altered",
    "tool.call-not-shown",
    "upstream.request-invalid",
    "upstream.vendor-would-refuse",
)


def known_subject(rule: str, old_cause: str) -> tuple[str, tuple[str, ...]]:
    """What an entry's `cause` meant: a subject, or the first words of the server's error."""
    if rule in ("turn.failed", "template.failed") and old_cause not in _STORAGE_STEPS:
        words = _words(old_cause.removesuffix("(ids resent)"))
        return "", tuple(word for word in words if word not in _NOT_IN_EVIDENCE)
    return old_cause.partition("#")[0], ()


def says(line: str, first_words: Sequence[str]) -> bool:
    """Whether a line of evidence has an error that begins with these words, as far as the line shows it.

    They were taken from the error's first 300 characters, so the last one may be a part of a word.
    """
    left = list(first_words)
    for word in _words(line):
        if left and (word == left[0] or (len(left) == 1 and word.startswith(left[0]))):
            del left[0]
    if not left:
        return True
    head, *tail = _CLIPPED.split(_FAILURE.sub("", line, count=1), maxsplit=1)
    shown = [word for word in _words(head)[:-1] if word.isalpha() and word not in _NOT_IN_EVIDENCE]
    return bool(tail and shown) and shown == list(first_words[: len(shown)])


def _words(text: str) -> list[str]:
    return re.findall(r"[\w-]+", text)


def with_diagnosis(run: Run) -> Run:
    return diagnosed(replace(run, cases=tuple(map(_migrated_case, run.cases))))


def _migrated_case(case: CaseResult) -> CaseResult:
    findings = tuple(finding.edited(_migrated_finding) for finding in case.findings)
    parser = case.route if case.upstream == "engine" else None
    return replace(case, findings=findings, gap=case.gap or _gap_of(case), conditions=_conditions(case), parser=parser)


def _migrated_finding(finding: Finding) -> Finding:
    subject = known_subject(finding.rule, finding.cause)[0]
    rule = rules().get(finding.rule)
    if rule is None:
        return replace(finding, subject=subject, cause="")
    change = "" if rule.id in _NOW_MORE_EXACT else rule.change
    if rule.id == "turn.failed":
        told = _FAILURE.match(finding.evidence[-1]) if finding.evidence else None
        change = told[1] if told else ""
    return replace(finding, subject=subject, change=change, stage=rule.stage, cause="")


def _gap_of(case: CaseResult) -> Gap | None:
    for start, code in _GAPS.items():
        if case.reason.startswith(start):
            summary, mark, rest = case.reason.partition(" HTTP ")
            return Gap(code, summary, f"{mark}{rest}".strip())
    return None


def _conditions(case: CaseResult) -> dict[str, int]:
    """Those that the built-in case of this name has today."""
    name, _, variant = case.id.removesuffix("]").rpartition("[")
    scenario = _built_in(name) if case.built_in and case.judged else None
    today = scenario and case_of_variant(scenario, variant.removesuffix(f"-{case.client}"))
    if today:
        return conditions_of_case(today)
    return {"streamed": 1} if case.streams else {}


@cache
def _built_in(name: str) -> Scenario | None:
    if re.fullmatch(r"[\w-]+(/[\w-]+)*", name):
        with suppress(InputError):
            return load_scenario(built_in_folder() / f"{name}.yaml")
    return None
