"""When a case is run again, alone: to see whether an outage came from load, and how often a fault shows."""

from __future__ import annotations

from collections.abc import Sequence

from turnproof.judge.findings import Symptom
from turnproof.run.tries import Try, with_load_discounted
from turnproof.scenario.cases import Case

# The most that is spent on one case whose fault comes and goes.
_MOST_RERUNS = 20
_MOST_SECONDS = 5.0


class RerunPolicy:
    def __init__(self) -> None:
        self._measured: set[tuple[str | None, str, Symptom]] = set()  # each fault, with its route and protocol

    def wants_another(self, case: Case, tries: Sequence[Try]) -> bool:
        if tries[-1].halt:
            return False
        if len(tries) == 1 and tries[0].may_be_overloaded:
            return True
        if not _is_cheap_to_repeat(case, tries):
            return False
        first_faults, *later_faults = map(_faults, with_load_discounted(tries))
        if not later_faults:
            return self._has_new_fault(case, first_faults)
        comes_and_goes = any(faults != first_faults for faults in later_faults)
        return comes_and_goes and len(tries) <= _MOST_RERUNS

    def _has_new_fault(self, case: Case, faults: set[Symptom]) -> bool:
        """Each fault is measured once on each route and protocol, by the first case that shows it."""
        new = {(case.route, case.protocol.name, fault) for fault in faults} - self._measured
        self._measured |= new
        return bool(new)


def _faults(played: Try) -> set[Symptom]:
    return {finding.symptom for finding in played.verdict.findings if finding.level == "must"}


def _is_cheap_to_repeat(case: Case, tries: Sequence[Try]) -> bool:
    """A real model costs tokens and varies by itself, and a real client or a timeout takes long."""
    if case.client or not tries[0].transcript.facts.mocked:
        return False
    has_stalled = any(hop.exchange.ending in ("deadline", "too-large") for hop in tries[-1].transcript.hops)
    return not has_stalled and sum(each.seconds for each in tries) < _MOST_SECONDS
