"""Findings. A finding is a breach with its consequences, and stands for all the turns that repeat it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from turnproof.judge.catalogue import Level, Stage, rules
from turnproof.judge.explain import Found
from turnproof.judge.rates import Rate
from turnproof.protocols.base import Breach
from turnproof.wire import Party


@dataclass(frozen=True, slots=True)
class Frequency:
    """How often a fault that comes and goes showed in the runs of one case."""

    seen_beside: int = 0  # while other cases ran
    runs_beside: int = 0
    seen_alone: int = 0
    runs_alone: int = 0

    @property
    def in_words(self) -> str:
        seen, runs = self.seen_beside + self.seen_alone, self.runs_beside + self.runs_alone
        how_often = f"It comes and goes: it showed in {seen} of {runs} runs of this case"
        if self.seen_alone:
            return f"{how_often}, also while no other case ran."
        return f"{how_often}, and only beside other cases (in 0 of {self.runs_alone} alone)."


@dataclass(frozen=True, slots=True, order=True)
class Symptom:
    """What a finding is, apart from the case and the turn that it is in."""

    rule: str
    subject: str
    change: str
    party: Party


@dataclass(frozen=True, slots=True)
class Finding:
    rule: str
    level: Level
    turn: int  # counted from 1
    message: str
    evidence: tuple[str, ...] = ()
    subject: str = ""  # what it is about, such as a kind of item or a field
    change: str = ""  # what became of that
    stage: Stage = "reply"
    cause: str = ""  # the id of its cause, once the run is diagnosed
    also: tuple[int, ...] = ()  # later turns with the same fault
    line: int | None = None  # of the turn, in its scenario file
    known: str | None = None  # the reason, when the finding is listed as a known failure
    party: Party = "server"  # who is at fault
    consequences: tuple[Finding, ...] = ()  # the breaches that follow from this one
    log: tuple[str, ...] = ()  # what a started target logged at this turn, if it crashed
    script: str = ""  # a Python file that shows it without turnproof
    harm: str = ""  # what such a fault was measured to do to real clients
    frequency: Frequency | None = None  # where the case ran several times, and the fault did not show in all
    rate: Rate | None = None  # with `--target-repeat`: in how many runs of its case it showed

    @property
    def symptom(self) -> Symptom:
        return Symptom(self.rule, self.subject, self.change, self.party)

    @property
    def with_consequences(self) -> tuple[Finding, ...]:
        return self, *self.consequences

    @property
    def is_of_client(self) -> bool:
        """Whether it tells what a client did, whoever is at fault."""
        return self.rule in rules() and rules()[self.rule].party == "client"

    @property
    def evidence_and_log(self) -> tuple[str, ...]:
        lines = list(self.evidence)
        if self.frequency:
            lines.append(self.frequency.in_words)
        if self.rate:
            lines.append(f"It showed in {self.rate.in_words('runs of this case')}.")
        if self.log:
            lines += ["the target logged:", *self.log]
        return tuple(lines)

    def fails(self, *, strict: bool) -> bool:
        """Whether it fails its case. A model is never under test."""
        return self.party != "model" and (strict or self.level == "must")

    def edited(self, edit: Callable[[Finding], Finding]) -> Finding:
        """With the same edit made to it and to each of its consequences."""
        return replace(edit(self), consequences=tuple(map(edit, self.consequences)))


def findings_of(roots: Mapping[Found, Sequence[Found]], level_of: Callable[[Breach], Level]) -> tuple[Finding, ...]:
    """`roots` has each breach that no other explains, with its consequences. `must` comes first, and then by turn."""
    findings = []
    for repeats in _grouped_by_fault(roots):
        following: list[Found] = []
        for root in repeats:
            following += roots[root]
        consequences = tuple(_finding(group, level_of) for group in _grouped_by_fault(following))
        findings.append(replace(_finding(repeats, level_of), consequences=consequences))
    return tuple(sorted(findings, key=lambda finding: (finding.level != "must", finding.turn)))


def _grouped_by_fault(found: Iterable[Found]) -> Iterable[list[Found]]:
    """One list for each fault, with all its occurrences."""
    groups: dict[object, list[Found]] = {}
    for each in found:
        breach = each.breach
        fault = (breach.rule, breach.subject, breach.change, breach.instance, breach.party)
        groups.setdefault(fault, []).append(each)
    return groups.values()


def _finding(repeats: Sequence[Found], level_of: Callable[[Breach], Level]) -> Finding:
    first, breach = repeats[0], repeats[0].breach
    rule = rules()[breach.rule]
    _, *later_turns = dict.fromkeys(each.turn for each in repeats)
    return Finding(
        rule=breach.rule,
        level=level_of(breach),
        turn=first.turn,
        message=breach.message,
        evidence=breach.evidence,
        subject=breach.subject,
        change=breach.change or rule.change,
        stage=rule.stage,
        also=tuple(later_turns),
        line=first.line,
        party=breach.party,
    )
