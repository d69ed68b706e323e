"""The judge: from a transcript to its findings and its outcome. A pure function, the same for any traffic."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any

from turnproof.judge.catalogue import Effect, Level, effects, rules
from turnproof.judge.checks import STORAGE_CHECKS, TURN_CHECKS
from turnproof.judge.checks.base import Check
from turnproof.judge.context import Evidence, StorageContext, TurnContext
from turnproof.judge.excuses import excused_effects
from turnproof.judge.expected import Histories
from turnproof.judge.explain import Found, is_among
from turnproof.judge.findings import Finding, findings_of
from turnproof.judge.gaps import OUTCOMES, Gap, Outcome, gap_of_turn, gaps_of_case, joined
from turnproof.protocols.base import Breach
from turnproof.transcript.model import Transcript
from turnproof.transcript.observing import observe
from turnproof.transcript.turns import Observed

_WEIGHTIEST_FIRST = ("error", "unsupported", "inconclusive")


@dataclass(frozen=True, slots=True)
class Excused:
    """A breach that is not the server's fault."""

    rule: str
    turn: int
    because: str  # the code of an excuse


@dataclass(frozen=True, slots=True)
class Unchecked:
    """The rules that could not be checked, for want of one kind of evidence."""

    needs: Evidence
    rules: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Verdict:
    findings: tuple[Finding, ...] = ()
    gap: Gap | None = None  # why it is inconclusive, unsupported or an error
    excused: tuple[Excused, ...] = ()
    unchecked: tuple[Unchecked, ...] = ()
    observed: Observed = field(default_factory=Observed)  # the turns that were judged

    @property
    def outcome(self) -> Outcome:
        if any(finding.fails(strict=False) for finding in self.findings):
            return "failed"
        return OUTCOMES[self.gap.code] if self.gap else "passed"


def judge(transcript: Transcript) -> Verdict:
    observed = observe(transcript)
    histories = Histories(observed)
    turns = {number: TurnContext(transcript, observed, histories, turn) for number, turn in observed.turns.items()}
    found = [each for context in turns.values() for each in _check_turn(context)]
    found += _check_storage_steps(transcript, observed, histories)
    standing, excused = _apply_excuses(found, turns)
    findings = findings_of(standing, partial(_level, transcript, _effects_of_oddity(turns.values())))
    gaps = [*filter(None, map(gap_of_turn, turns.values())), *gaps_of_case(transcript, observed)]
    gap = joined(sorted(gaps, key=lambda gap: _WEIGHTIEST_FIRST.index(OUTCOMES[gap.code]))) if gaps else None
    has_failed = any(finding.fails(strict=False) for finding in findings)
    unchecked = _unchecked(frozenset(context.evidence for context in turns.values()))
    return Verdict(findings, None if has_failed else gap, excused, unchecked, observed)


def _check_turn(context: TurnContext) -> Iterator[Found]:
    turn = context.turn
    for check in TURN_CHECKS:
        if context.course in check.when and check.can_run(context.evidence):
            yield from (Found(breach, turn.number, turn.plan.line or None) for breach in check.run(context))


def _check_storage_steps(transcript: Transcript, observed: Observed, histories: Histories) -> Iterator[Found]:
    evidence: frozenset[Evidence] = frozenset(["script"] if transcript.script else [])
    for step in (step for step in observed.storage_steps if not step.absent):
        context = StorageContext(observed, histories, step)
        for check in (check for check in STORAGE_CHECKS if check.can_run(evidence)):
            yield from (Found(breach, step.plan.number, step.plan.line or None) for breach in check.run(context))


def _apply_excuses(found: Sequence[Found], turns: dict[int, TurnContext]) -> tuple[list[Found], tuple[Excused, ...]]:
    """The breaches that stand, and those that an excuse covers."""
    excuses = {number: excused_effects(turns[number]) for number in {each.turn for each in found} & turns.keys()}
    standing, excused = [], []
    for each in found:
        covering = (code for code, effects in excuses.get(each.turn, {}).items() if is_among(each.breach, effects))
        if code := next(covering, None):
            excused.append(Excused(each.breach.rule, each.turn, code))
        else:
            standing.append(each)
    return standing, tuple(dict.fromkeys(excused))


def _effects_of_oddity(turns: Iterable[TurnContext]) -> tuple[Effect, ...]:
    """The breaches that may come from not coping with the case's delivery, if that was an odd one."""
    odd = next((context.delivery for context in turns if context.delivery_is_odd), None)
    return effects(f"odd-{odd.name}") if odd else ()


def _level(transcript: Transcript, of_oddity: Sequence[Effect], breach: Breach) -> Level:
    rule, script = rules()[breach.rule], transcript.script
    is_lowered = (
        breach.party == "model"
        or is_among(breach, of_oddity)
        or (script is None and rule.network_sensitive)
        or (rule.recorder_sensitive and not transcript.recorder.faithful)
    )
    return "should" if is_lowered else rule.level


@lru_cache(maxsize=256)
def _unchecked(evidence_of_turns: frozenset[frozenset[Evidence]]) -> tuple[Unchecked, ...]:
    """The rules that no check had the evidence for, in any turn."""
    checks: tuple[Check[Any], ...] = (*TURN_CHECKS, *STORAGE_CHECKS)
    anywhere = frozenset[Evidence]().union(*evidence_of_turns)
    settled = {rule for check in checks if any(map(check.can_run, evidence_of_turns)) for rule in check.rules}
    wanting: dict[Evidence, list[str]] = {}
    for check in checks if evidence_of_turns else ():
        if check.unless not in anywhere and (lacking := check.lacks(anywhere)):
            wanting.setdefault(lacking, []).extend(rule for rule in check.rules if rule not in settled)
            settled.update(check.rules)
    return tuple(Unchecked(kind, tuple(sorted(ids))) for kind, ids in wanting.items() if ids)
