"""Known failures of release 0.1.0, in which `cause` was no id.

It was the finding's subject. For a failed turn it was the first eight words of the server's error, and such an entry
still covers only errors that begin with those words.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from turnproof.judge.findings import Finding

# How the line of evidence that has a server's error begins.
ERROR_PREFIX = re.compile(r"(HTTP \d+|an error inside a 200): ")

_CAUSE_ID = re.compile(r"[a-z0-9-]+-[0-9a-f]{8}")
_RULES_NAMED_BY_ERROR = ("turn.failed", "template.failed")
_STORAGE_STEPS = ("fetch", "list", "delete", "cancel", "remove")
_CLIPPED = re.compile(r"… \([\d,]+ characters\) …")
# These stood among an error's first words, and are in no evidence: the case's marker, and the lack of any status.
_NOT_IN_EVIDENCE = ("ref", "None")


@dataclass(frozen=True, slots=True)
class ErrorStart:
    """The first words of a server's error, without numbers and ids."""

    words: tuple[str, ...]

    def matches(self, finding: Finding) -> bool:
        if not finding.evidence:
            return False
        line = finding.evidence[-1]
        return _has_in_order(line, self.words) or _agrees_until_clipped(line, self.words)


@dataclass(frozen=True, slots=True)
class CauseMeaning:
    """What the `cause` of an entry stands for."""

    id: str = ""
    subject: str | None = None
    error_start: ErrorStart | None = None


def meaning_of_cause(rule: str, cause: str | None, subject: str | None) -> CauseMeaning:
    """`cause` and `subject` are as the entry has them, and None where it does not."""
    if cause is None or _CAUSE_ID.fullmatch(cause):
        return CauseMeaning(id=cause or "", subject=subject)
    if not _is_error_text(rule, cause):
        return CauseMeaning(subject=subject_in(rule, cause))
    words = _words(cause.removesuffix("(ids resent)"))
    in_evidence = tuple(word for word in words if word not in _NOT_IN_EVIDENCE)
    return CauseMeaning(subject="", error_start=ErrorStart(in_evidence) if in_evidence else None)


def subject_in(rule: str, old_cause: str) -> str:
    return "" if _is_error_text(rule, old_cause) else old_cause.partition("#")[0]


def _is_error_text(rule: str, old_cause: str) -> bool:
    return rule in _RULES_NAMED_BY_ERROR and old_cause not in _STORAGE_STEPS


def _has_in_order(line: str, wanted: Sequence[str]) -> bool:
    """The words were taken from the error's first 300 characters, so the last may be only the start of a word."""
    remaining = iter(_words(line))
    *whole_words, last = wanted
    for word in whole_words:
        if word not in remaining:  # this consumes the line up to that word
            return False
    return any(word.startswith(last) for word in remaining)


def _agrees_until_clipped(line: str, wanted: Sequence[str]) -> bool:
    """Evidence leaves out the middle of a long error, so it may show only the first few of the words."""
    error = ERROR_PREFIX.sub("", line, count=1)
    clipped = _CLIPPED.search(error)
    if not clipped:
        return False
    whole_words = _words(error[: clipped.start()])[:-1]
    shown = [word for word in whole_words if word.isalpha() and word not in _NOT_IN_EVIDENCE]
    return bool(shown) and shown == list(wanted[: len(shown)])


def _words(text: str) -> list[str]:
    return re.findall(r"[\w-]+", text)
