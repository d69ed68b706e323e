"""The judge: from a transcript to its findings and its outcome. A pure function, the same for any traffic."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import Any

from turnproof.judge.blame import with_blame
from turnproof.judge.catalogue import Level, effects, rules
from turnproof.judge.checks import CLIENT_CHECKS, EXCHANGE_CHECKS, STORAGE_CHECKS, TURN_CHECKS
from turnproof.judge.checks.base import Check
from turnproof.judge.context import ClientContext, Evidence, StorageContext, TurnContext
from turnproof.judge.excuses import excused_effects
from turnproof.judge.expected import Histories
from turnproof.judge.explain import Found, by_root, is_among
from turnproof.judge.findings import Finding, findings_of
from turnproof.judge.gaps import OUTCOMES, Gap, Outcome, gap_of_turn, gaps_of_case, joined
from turnproof.judge.harm import harm_of
from turnproof.judge.leaks import Leak, breach_of, find_leaks
from turnproof.judge.raw_text import with_raw_text
from turnproof.protocols.base import Breach
from turnproof.protocols.delivery import Delivery
from turnproof.transcript.model import Transcript
from turnproof.transcript.observing import observe
from turnproof.transcript.resending import sequels_of
from turnproof.transcript.script import NO_TURN, RealClient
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
    leaks: tuple[Leak, ...] = ()  # with the traffic of the conversations that they came from

    @property
    def outcome(self) -> Outcome:
        if any(finding.fails(strict=False) for finding in self.findings):
            return "failed"
        return OUTCOMES[self.gap.code] if self.gap else "passed"


def judge(transcript: Transcript) -> Verdict:
    observed = observe(transcript)
    histories = Histories(observed)
    turns = {number: TurnContext(transcript, observed, histories, turn) for number, turn in observed.turns.items()}
    client = transcript.script.client if transcript.script else None
    served = [context for context in turns.values() if _tests_server(context, client)]
    leaks = tuple(find_leaks(transcript, observed))
    found = [_found_leak(leak, transcript, observed) for leak in leaks]
    found += (each for context in served for each in _check_turn(context))
    found += _check_exchanges(transcript, observed)
    found += _check_storage_steps(transcript, observed, histories)
    found += _check_client(transcript, observed, turns)
    standing, excused = _apply_excuses(found, turns)
    level_of = partial(_level, transcript, _odd_delivery(turns.values()))
    roots = with_blame(by_root(standing), client, level_of)
    findings = tuple(_with_harm(finding, observed) for finding in findings_of(roots, level_of))
    gaps = [*filter(None, map(gap_of_turn, served)), *gaps_of_case(transcript, observed)]
    gap = joined(sorted(gaps, key=lambda gap: _WEIGHTIEST_FIRST.index(OUTCOMES[gap.code]))) if gaps else None
    has_failed = any(finding.fails(strict=False) for finding in findings)
    unchecked = _unchecked(frozenset(context.evidence for context in served))
    return Verdict(findings, None if has_failed else gap, excused, unchecked, observed, leaks)


def _found_leak(leak: Leak, transcript: Transcript, observed: Observed) -> Found:
    turn = observed.turns.get(leak.turn)
    return Found(breach_of(leak, transcript), leak.turn, turn.plan.line or None if turn else None)


def _with_harm(finding: Finding, observed: Observed) -> Finding:
    turn = observed.turns.get(finding.turn)
    if turn is None or finding.party != "server":
        return finding
    return replace(finding, harm=harm_of(finding.rule, finding.subject, turn.protocol.name, stream=turn.request.stream))


def _tests_server(context: TurnContext, client: RealClient | None) -> bool:
    """A real client's request that fits no turn is refused before it reaches the server."""
    return client is None or not (client.direct or context.turn.plan.number == NO_TURN)


def _check_client(transcript: Transcript, observed: Observed, turns: dict[int, TurnContext]) -> Iterator[Found]:
    script, recorder = transcript.script, transcript.recorder
    if recorder.own_client or recorder.excerpt or (script and not script.client):
        return
    sequels = sequels_of(observed, by_inputs=recorder.faithful)
    for number, sequel in sequels.items():
        context = ClientContext(turns[number], sequel, sequels)
        was_refused = not sequel.turn.exchange.ok
        for breach in (breach for check in CLIENT_CHECKS for breach in check.run(context)):
            charged = replace(breach, party="client", may_be_meant=breach.may_be_meant or was_refused)
            yield Found(charged, number, sequel.turn.plan.line or None)


def _check_turn(context: TurnContext) -> Iterator[Found]:
    turn = context.turn
    for check in TURN_CHECKS:
        if context.course in check.when and check.can_run(context.evidence):
            breaches = (with_raw_text(breach, turn) for breach in check.run(context))
            yield from (Found(breach, turn.number, turn.plan.line or None) for breach in breaches)


def _check_exchanges(transcript: Transcript, observed: Observed) -> Iterator[Found]:
    for hop in transcript.hops:
        if hop.callee != "server":
            continue
        number = hop.turn or NO_TURN
        line = observed.turns[number].plan.line if number in observed.turns else None
        for check in EXCHANGE_CHECKS:
            for breach in check.run(hop.exchange):
                yield Found(breach, number, line or None)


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


def _odd_delivery(turns: Iterable[TurnContext]) -> Delivery | None:
    return next((context.delivery for context in turns if context.delivery_is_odd), None)


def _level(transcript: Transcript, odd: Delivery | None, breach: Breach) -> Level:
    rule, script = rules()[breach.rule], transcript.script
    may_come_from_oddity = odd and (rule.party == "client" or is_among(breach, effects(f"odd-{odd.name}")))
    is_lowered = (
        breach.party == "model"
        or may_come_from_oddity
        or (script is None and rule.network_sensitive)
        or ((rule.recorder_sensitive or breach.may_be_meant) and not transcript.recorder.faithful)
    )
    return "should" if is_lowered else rule.level


@lru_cache(maxsize=256)
def _unchecked(evidence_of_turns: frozenset[frozenset[Evidence]]) -> tuple[Unchecked, ...]:
    """The rules that no check had the evidence for, in any turn. Those about an engine apply only where one is."""
    checks: tuple[Check[Any], ...] = (*TURN_CHECKS, *STORAGE_CHECKS)
    anywhere = frozenset[Evidence]().union(*evidence_of_turns)
    settled = {rule for check in checks if any(map(check.can_run, evidence_of_turns)) for rule in check.rules}
    wanting: dict[Evidence, list[str]] = {}
    for check in checks if evidence_of_turns else ():
        if check.unless not in anywhere and (lacking := check.lacks(anywhere)) and lacking != "engine":
            wanting.setdefault(lacking, []).extend(rule for rule in check.rules if rule not in settled)
            settled.update(check.rules)
    return tuple(Unchecked(kind, tuple(sorted(ids))) for kind, ids in wanting.items() if ids)
