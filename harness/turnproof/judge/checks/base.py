"""A check: the rules that it covers, the evidence that it needs, and the function that looks for breaches.

A check never sees what another has found. Where one breach follows from another, `explains` in the rules says so.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar, get_args

from turnproof.judge.context import Course, Evidence
from turnproof.protocols.base import Breach

Context = TypeVar("Context")

ANY_COURSE: tuple[Course, ...] = get_args(Course)
VALID_COURSES: tuple[Course, ...] = tuple(course for course in ANY_COURSE if course != "invalid")


@dataclass(frozen=True, slots=True)
class Check(Generic[Context]):
    run: Callable[[Context], Iterable[Breach]]
    rules: tuple[str, ...]  # the ids of the rules that it can find broken
    needs: tuple[Evidence, ...]  # it runs only where there is all of this evidence
    unless: Evidence | None  # it does not run where there is this better evidence, since other checks do its work then
    when: tuple[Course, ...]  # it runs only on turns that took one of these courses

    def lacks(self, evidence: frozenset[Evidence]) -> Evidence | None:
        """The first kind of evidence that it needs and that is not at hand."""
        for kind in self.needs:
            if kind not in evidence:
                return kind
        return None

    def can_run(self, evidence: frozenset[Evidence]) -> bool:
        return self.unless not in evidence and evidence.issuperset(self.needs)


def check(
    *rules: str, needs: Iterable[Evidence] = (), unless: Evidence | None = None, when: Iterable[Course] = ANY_COURSE
) -> Callable[[Callable[[Context], Iterable[Breach]]], Check[Context]]:
    """Turn a function into a `Check`. It runs once it is listed in `checks/__init__.py`."""

    def decorate(run: Callable[[Context], Iterable[Breach]]) -> Check[Context]:
        return Check(run, rules, needs=tuple(needs), unless=unless, when=tuple(when))

    return decorate
