"""The judge: from a transcript to its findings and its outcome. A pure function, the same for any traffic.

1. The hops are read as turns (`transcript/observing.py`).
2. Each check runs where it has the evidence that it needs, and gives breaches (`checks/`, `leaks.py`).
3. Breaches that are not the server's doing are set aside (`excuses.py`), and those that it documents are lowered
   (`by_design.py`).
4. Each breach is put under the one that it follows from (`explain.py`), and a client's breach under the server's fault
   that brought it about (`blame.py`). Those that are left on top are the findings (`findings.py`).
5. If no finding fails the case, a gap may say why it did not pass either (`gaps.py`).
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import Any

from turnproof.judge.blame import with_blame
from turnproof.judge.by_design import in_view_of
from turnproof.judge.catalogue import Effect, Level, Rule, rules
from turnproof.judge.checks import CLIENT_CHECKS, EXCHANGE_CHECKS, STORAGE_CHECKS, TURN_CHECKS
from turnproof.judge.checks.base import Check
from turnproof.judge.context import ClientContext, Evidence, StorageContext, TurnContext
from turnproof.judge.excuses import excused_effects
from turnproof.judge.expected import Histories
from turnproof.judge.explain import Found, by_root, is_among
from turnproof.judge.findings import Finding, findings_of
from turnproof.judge.gaps import OUTCOMES, Gap, Outcome, gap_of_turn, gaps_of_case, main_gap
from turnproof.judge.harm import harm_of
from turnproof.judge.leak_evidence import breach_of
from turnproof.judge.leaks import Leak, find_leaks
from turnproof.judge.oddities import effects_of
from turnproof.judge.raw_text import with_raw_text
from turnproof.protocols.base import Breach
from turnproof.protocols.delivery import Delivery
from turnproof.transcript.model import Transcript
from turnproof.transcript.observing import observe
from turnproof.transcript.resending import sequels_of
from turnproof.transcript.script import NO_TURN, RealClient
from turnproof.transcript.turns import Observed, ObservedTurn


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
    """All that the judge says of one transcript."""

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
    client = transcript.script.client if transcript.script else None
    contexts = {number: TurnContext(transcript, observed, histories, turn) for number, turn in observed.turns.items()}
    at_server = [context for context in contexts.values() if _reached_server(context.turn, client)]

    leaks = tuple(find_leaks(transcript, observed))
    found = [_at_turn(breach_of(leak, transcript), leak.turn, observed) for leak in leaks]
    for context in at_server:
        found += _check_turn(context)
    found += _check_exchanges(transcript, observed)
    found += _check_storage_steps(transcript, observed, histories)
    found += _check_client(transcript, observed, contexts)

    standing, excused = _apply_excuses(found, contexts)
    standing = [replace(each, breach=in_view_of(transcript.facts.by_design, each.breach)) for each in standing]
    standing = [_in_view_of_odd_replies(each, contexts) for each in standing]
    level_of = partial(_level, transcript, _odd_deliveries(contexts.values()))
    roots = with_blame(by_root(standing), client, level_of)
    findings = tuple(_with_harm(finding, observed) for finding in findings_of(roots, level_of))

    has_failed = any(finding.fails(strict=False) for finding in findings)
    return Verdict(
        findings=findings,
        gap=None if has_failed else _gap(transcript, observed, at_server),
        excused=excused,
        unchecked=_unchecked(frozenset(context.evidence for context in at_server)),
        observed=observed,
        leaks=leaks,
    )


def _reached_server(turn: ObservedTurn, client: RealClient | None) -> bool:
    """A real client may call the mock directly. And its request is refused on the way if it fits no turn."""
    if client is None:
        return turn.exchange.ending != "unrecorded"
    return not client.direct and turn.plan.number != NO_TURN


def _at_turn(breach: Breach, number: int, observed: Observed) -> Found:
    turn = observed.turns.get(number)
    if turn is None:
        return Found(breach, number)
    return Found(breach, number, turn.plan.line or None)


def _check_turn(context: TurnContext) -> Iterator[Found]:
    turn = context.turn
    for check in TURN_CHECKS:
        if context.course in check.when and check.can_run(context.evidence):
            for breach in check.run(context):
                yield _at_turn(with_raw_text(breach, turn), turn.number, context.observed)


def _check_exchanges(transcript: Transcript, observed: Observed) -> Iterator[Found]:
    for hop in transcript.hops:
        if hop.callee != "server":
            continue
        for check in EXCHANGE_CHECKS:
            for breach in check.run(hop.exchange):
                yield _at_turn(breach, hop.turn or NO_TURN, observed)


def _check_storage_steps(transcript: Transcript, observed: Observed, histories: Histories) -> Iterator[Found]:
    evidence: frozenset[Evidence] = frozenset(["script"] if transcript.script else [])
    checks = [check for check in STORAGE_CHECKS if check.can_run(evidence)]
    for step in observed.storage_steps:
        if step.absent:
            continue
        context = StorageContext(observed, histories, step)
        for check in checks:
            for breach in check.run(context):
                yield Found(breach, step.plan.number, step.plan.line or None)


def _check_client(transcript: Transcript, observed: Observed, contexts: Mapping[int, TurnContext]) -> Iterator[Found]:
    """Only somebody else's client is checked, and only against replies that were recorded in full."""
    script, recorder = transcript.script, transcript.recorder
    is_own_client = recorder.own_client or (script is not None and script.client is None)
    if is_own_client or (recorder.excerpt and not recorder.from_production):
        return
    sequels = sequels_of(observed, by_inputs=recorder.faithful)
    for number, sequel in sequels.items():
        context = ClientContext(contexts[number], sequel, sequels)
        # A test may provoke a refusal. In production, a turn has a flaw if that is why it was refused.
        may_be_meant = not sequel.turn.exchange.ok and not (recorder.from_production and sequel.turn.flaw)
        for check in CLIENT_CHECKS:
            for breach in check.run(context):
                charged = replace(breach, party="client", may_be_meant=breach.may_be_meant or may_be_meant)
                yield _at_turn(charged, number, observed)


def _apply_excuses(
    found: Sequence[Found], contexts: Mapping[int, TurnContext]
) -> tuple[list[Found], tuple[Excused, ...]]:
    """The breaches that stand, and those that an excuse covers."""
    turns_with_breaches = {each.turn for each in found} & contexts.keys()
    excuses = {number: excused_effects(contexts[number]) for number in turns_with_breaches}
    standing, excused = [], []
    for each in found:
        is_seen_at_model = each.breach.party == "model" and each.turn in contexts and contexts[each.turn].is_captured
        code = None if is_seen_at_model else _excuse_for(each.breach, excuses.get(each.turn, {}))
        if code:
            excused.append(Excused(each.breach.rule, each.turn, because=code))
        else:
            standing.append(each)
    return standing, tuple(dict.fromkeys(excused))


def _excuse_for(breach: Breach, excuses: Mapping[str, Iterable[Effect]]) -> str | None:
    for code, covered in excuses.items():
        if is_among(breach, covered):
            return code
    return None


def _odd_deliveries(contexts: Iterable[TurnContext]) -> Sequence[Delivery]:
    for context in contexts:
        if context.odd_deliveries and not context.is_captured:
            return context.odd_deliveries
    return ()


def _in_view_of_odd_replies(found: Found, contexts: Mapping[int, TurnContext]) -> Found:
    """A capture may hold many conversations, so there an odd reply of the model counts only in its own."""
    context = contexts.get(found.turn)
    if context is None or not context.is_captured:
        return found
    odd: list[Delivery] = []
    for turn in (*context.turn.ancestors(), context.turn):
        odd += contexts[turn.number].odd_deliveries
    if odd and (rules()[found.breach.rule].party == "client" or is_among(found.breach, effects_of(odd))):
        return replace(found, breach=replace(found.breach, may_be_meant=True))
    return found


def _level(transcript: Transcript, odd: Sequence[Delivery], breach: Breach) -> Level:
    """The level of the breach's rule, or `should` where the party under test may not be to blame."""
    rule = rules()[breach.rule]
    if breach.party == "model":
        return "should"
    if odd and (_may_confuse_client(odd, rule) or is_among(breach, effects_of(odd))):
        return "should"
    if rule.network_sensitive and transcript.script is None:
        return "should"
    if (rule.recorder_sensitive or breach.may_be_meant) and not transcript.recorder.faithful:
        return "should"
    return rule.level


def _may_confuse_client(odd: Sequence[Delivery], rule: Rule) -> bool:
    """No reply makes a client loop. And one that only promises calls is easy to read, so the client may just stop."""
    return rule.party == "client" and rule.id != "client.loops" and not any(each.promises_calls for each in odd)


def _with_harm(finding: Finding, observed: Observed) -> Finding:
    turn = observed.turns.get(finding.turn)
    if turn is None or finding.party != "server":
        return finding
    harm = harm_of(finding.rule, finding.subject, turn.protocol.name, stream=turn.request.stream)
    return replace(finding, harm=harm)


def _gap(transcript: Transcript, observed: Observed, contexts: Iterable[TurnContext]) -> Gap | None:
    gaps = []
    for context in contexts:
        if gap := gap_of_turn(context):
            gaps.append(gap)
    gaps += gaps_of_case(transcript, observed)
    return main_gap(gaps) if gaps else None


@lru_cache(maxsize=256)
def _unchecked(evidence_of_turns: frozenset[frozenset[Evidence]]) -> tuple[Unchecked, ...]:
    """The rules that no check had the evidence for in any turn, each under the first kind that it lacked."""
    if not evidence_of_turns:
        return ()
    checks: tuple[Check[Any], ...] = (*TURN_CHECKS, *STORAGE_CHECKS)
    accounted_for: set[str] = set()
    for check in checks:
        if any(map(check.can_run, evidence_of_turns)):
            accounted_for.update(check.rules)

    all_evidence = frozenset[Evidence]().union(*evidence_of_turns)
    by_lack: dict[Evidence, list[str]] = {}
    for check in checks:
        lacking = check.lacks(all_evidence)
        # A check is not missed if better evidence takes its place, or if it is about an engine and there is none.
        if not lacking or lacking == "engine" or check.unless in all_evidence:
            continue
        by_lack.setdefault(lacking, []).extend(rule for rule in check.rules if rule not in accounted_for)
        accounted_for.update(check.rules)
    return tuple(Unchecked(kind, tuple(sorted(ids))) for kind, ids in by_lack.items() if ids)
