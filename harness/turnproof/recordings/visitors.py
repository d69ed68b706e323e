"""Judging the clients that call the mock while it serves scenarios."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from turnproof.judge.verdict import judge
from turnproof.mock.model import MODEL, MockModel
from turnproof.mock.open_turns import OpenTurns
from turnproof.mock.standalone import ScenarioMatcher, Visit
from turnproof.protocols.base import Vendor
from turnproof.protocols.delivery import Delivery
from turnproof.results import CaseResult
from turnproof.run.case_results import result_of
from turnproof.run.hiding import without_secrets
from turnproof.scenario.cases import Case, History
from turnproof.scenario.model import Scenario
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.model import Hop, Transcript
from turnproof.transcript.script import NO_TURN, RealClient, Script

_ID = re.compile(rb"[\w-]{9,}")  # a shorter one, such as `call_0`, may be given to many


@dataclass(slots=True)
class _Traffic:
    """The requests of one case: those for one scenario, in one protocol, mode and delivery."""

    case: Case
    hops: list[Hop] = field(default_factory=list)


class Visitors:
    """A mock that serves scenarios, and keeps all that it is asked."""

    def __init__(
        self,
        scenarios: Sequence[Scenario],
        vendor: Vendor | None = None,
        delivery: Delivery | None = None,
        tell: Callable[[Visit], None] = lambda _: None,
    ) -> None:
        self.visits: list[Visit] = []
        self._scenarios, self._vendor, self._tell = scenarios, vendor, tell
        matcher = ScenarioMatcher(scenarios, delivery=delivery, forgiving=True, keep=self._keep)
        self.model = MockModel(OpenTurns(), matcher, vendor)

    def _keep(self, visit: Visit) -> None:
        self.visits.append(visit)
        self._tell(visit)

    def results(self) -> list[CaseResult]:
        return [self._result(traffic) for traffic in self._by_case()]

    def refusals(self) -> list[str]:
        """What was said to each request that fitted no turn."""
        messages = []
        for visit in self.visits:
            if visit.turn == NO_TURN and (failure := Hop(visit.exchange).reading.reply.failure):
                messages.append(failure.message)
        return list(dict.fromkeys(messages))

    def unreached(self) -> Iterator[str]:
        """For each scenario with turns that no request came for, a sentence that names them."""
        reached = {(visit.scenario.id, visit.turn) for visit in self.visits if visit.scenario}
        for scenario in self._scenarios:
            due = [turn.number for turn in scenario.turns if turn.expect.rejected is not True and turn.generate]
            left = [number for number in due if (scenario.id, number) not in reached]
            if left and left != due:
                yield f"No request came for turn {', '.join(map(str, left))} of {scenario.id}."
            elif left:
                yield f"No request came for {scenario.id}."

    def _by_case(self) -> list[_Traffic]:
        """A later turn goes with the case that gave out an id in it, or else with its scenario's latest."""
        cases: dict[str, _Traffic] = {}
        givers: dict[bytes, _Traffic] = {}  # by each id that a reply gave out
        latest: dict[tuple[str, str | None], _Traffic] = {}  # by protocol, and by scenario or None for any
        for visit in self.visits:
            if visit.turn is None:
                continue
            hop = Hop(visit.exchange, "server", visit.turn)
            assert hop.protocol
            name = hop.protocol.name
            traffic = _giver_of_an_id(visit.exchange.request_body, givers)
            if traffic is None and not _is_first_turn(visit):
                traffic = latest.get((name, visit.scenario.id if visit.scenario else None))
            if traffic is None:
                case = self._case_of(visit, hop)
                traffic = cases.setdefault(case.id, _Traffic(case))
            if visit.scenario not in (None, traffic.case.scenario):
                hop = replace(hop, turn=NO_TURN)
            reply = hop.reading.reply
            traffic.hops += [hop, replace(hop, callee="model")]
            givers[reply.id.encode()] = traffic
            for call in reply.calls:
                givers[call.call_id.encode()] = traffic
            if hop.request.continues:
                traffic.case = replace(traffic.case, history=History.CHAINED)
            latest[name, None] = latest[name, traffic.case.scenario.id] = traffic
        return list(cases.values())

    def _case_of(self, visit: Visit, hop: Hop) -> Case:
        """It counts as resent until one of its requests continues a stored reply."""
        assert hop.protocol
        scenario = visit.scenario or self._scenarios[0]
        return Case(scenario, hop.protocol, stream=hop.request.stream, history=History.RESENT, delivery=visit.delivery)

    def _result(self, traffic: _Traffic) -> CaseResult:
        facts = TargetFacts(MODEL, mocked=True, upstream_vendor=self._vendor)
        transcript = Transcript(tuple(traffic.hops), Script(traffic.case, client=RealClient(direct=True)), facts)
        public = without_secrets(transcript, judge(transcript), ())
        return result_of(traffic.case, public.verdict, public.transcript.hops, keep_steps=True)


def _giver_of_an_id(request_body: bytes, givers: dict[bytes, _Traffic]) -> _Traffic | None:
    for word in _ID.findall(request_body):
        if word in givers:
            return givers[word]
    return None


def _is_first_turn(visit: Visit) -> bool:
    turns = visit.scenario.turns if visit.scenario else ()
    return any(turn.number == visit.turn and turn.parent is None for turn in turns)
