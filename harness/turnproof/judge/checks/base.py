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
VALID: tuple[Course, ...] = tuple(course for course in ANY_COURSE if course != "invalid")


@dataclass(frozen=True, slots=True)
class Check(Generic[Context]):
    run: Callable[[Context], Iterable[Breach]]
    rules: tuple[str, ...]
    needs: tuple[Evidence, ...]
    unless: Evidence | None  # better evidence, with which other checks do its work
    when: tuple[Course, ...]  # the turns that it is about

    def lacks(self, evidence: frozenset[Evidence]) -> Evidence | None:
        return next((kind for kind in self.needs if kind not in evidence), None)

    def can_run(self, evidence: frozenset[Evidence]) -> bool:
        return self.unless not in evidence and evidence.issuperset(self.needs)


def check(
    *rules: str, needs: Iterable[Evidence] = (), unless: Evidence | None = None, when: Iterable[Course] = ANY_COURSE
) -> Callable[[Callable[[Context], Iterable[Breach]]], Check[Context]]:
    return lambda run: Check(run, rules, tuple(needs), unless, tuple(when))
