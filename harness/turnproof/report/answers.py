"""For each client route of a server: whether ordinary tool loops work, the worst fault, and the evidence."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from turnproof.diagnosis.conditions import NOT_STREAMED
from turnproof.report import addresses
from turnproof.report.causes import ShownOccurrence
from turnproof.report.client_routes import ClientRoute, client_route_of
from turnproof.report.faults import Fault, faults_in
from turnproof.report.lacking import is_refusal, refused_feature
from turnproof.report.parsers import is_for_parsers
from turnproof.report.profiles import is_ordinary, is_simplest
from turnproof.report.scorecards import Scorecard, scorecards
from turnproof.report.severity import Severity, damage_of, is_grave
from turnproof.report.topics import topic_of, topic_order
from turnproof.report.wording import REPLIES_ONLY, count
from turnproof.results import CaseResult, Run

State = Literal["works", "partly", "fails", "refused", "untested"]
STATES: dict[State, str] = {
    "works": "Ordinary tool loops finish, and nothing in them is lost or changed. Rarer input may still meet a fault.",
    "partly": "Everyday loops finish with their content, but something is changed, a less common loop breaks, "
    "or data leaks.",
    "fails": "An ordinary tool loop, or the named agent, does not finish or loses content.",
    "refused": "The server does not take this protocol here, or refuses something that the client sends.",
    "untested": "No ordinary tool loop was judged.",
}
ORDINARY = (
    "An ordinary tool loop is what any agent does within minutes: one or several calls, with text or reasoning before "
    "them, and their results, streamed or not."
)
OWN_MODEL = "own model"  # in place of an upstream, for a server that runs its model itself

_STATE_OF: dict[Severity, State] = {"fatal": "fails", "danger": "partly", "flaw": "partly"}  # with others, loops work
_MODES = {"streamed": "streamed", NOT_STREAMED: "not streamed", "stored history": "chained"}  # by their conditions


@dataclass(frozen=True)
class Answer:
    scorecard: Scorecard
    upstream: str | None  # None: the report does not tell
    cases: Sequence[CaseResult]
    loops: Sequence[CaseResult]  # the cases that are ordinary tool loops
    faults: Sequence[Fault]  # the worst first
    replies_only: bool = False  # the history was not seen in some loops that passed

    @property
    def client_route(self) -> ClientRoute:
        return self.scorecard.client_route

    @property
    def title(self) -> str:
        return self.client_route.with_upstream(None if self.upstream == OWN_MODEL else self.upstream)

    @property
    def state(self) -> State:
        if self.faults and self.faults[0].severity == "fatal":
            return "fails"
        if self.proof is None:
            return "untested"
        if not self.proof.judged:
            return "refused" if is_refusal(self.proof) else "untested"
        return _STATE_OF.get(self.faults[0].severity, "works") if self.faults else "works"

    @property
    def is_faulty(self) -> bool:
        """Whether its first fault decides the verdict."""
        return self.state in ("partly", "fails")

    @property
    def headline(self) -> str:
        if self.state == "fails":
            return self._how_loops_fail()
        words = {"works": "Tool loops work", "partly": "Tool loops have a fault", "refused": "Refused"}
        headline = words.get(self.state, "Not tested")
        return f"{headline} ({REPLIES_ONLY})" if self.replies_only else headline

    def _how_loops_fail(self) -> str:
        fatal = [fault for fault in self.faults if fault.severity == "fatal"]
        if all(damage_of(fault.example) == "stops some clients" for fault in fatal):
            words = "Tool loops fail in some clients"
        elif self._simplest_loops_escape(fatal):
            words = "Some tool loops fail"
        else:
            words = "Tool loops fail"
        for condition, mode in _MODES.items():
            if all(condition in fault.cause.trigger for fault in fatal) and not self.client_route.client:
                return f"{words} when {mode}"
        return words

    def _simplest_loops_escape(self, fatal: Sequence[Fault]) -> bool:
        simplest = [case for case in self.loops if is_simplest(case) and case.judged]
        causes = {fault.cause.id for fault in fatal}
        for case in simplest:
            for finding in case.findings:
                if finding.cause in causes and is_grave(damage_of(ShownOccurrence(case, finding))):
                    return False
        return bool(simplest)

    @property
    def worst(self) -> Fault | None:
        """None if there are only harmless faults."""
        return self.faults[0] if self.faults and self.faults[0].severity != "harmless" else None

    @property
    def other_faults(self) -> str:
        """How many there are beside that which decides the verdict, in words. Empty if there are none."""
        if self.is_faulty:
            return count(len(self.faults) - 1, "more fault") if len(self.faults) > 1 else ""
        harmless = sum(fault.severity == "harmless" for fault in self.faults)
        parts = []
        if rare := len(self.faults) - harmless:
            parts.append(count(rare, "fault") + (" on rarer input" if self.state == "works" else " in other cases"))
        if harmless:
            parts.append(count(harmless, "harmless departure"))
        return ", ".join(parts)

    @cached_property
    def proof(self) -> CaseResult | None:
        """The loop that best shows a good verdict, or that tells why there is none. The simplest loops decide."""
        simplest = list(filter(is_simplest, self.loops))
        return min(simplest or self.loops, key=_best_proof_first, default=None)

    @property
    def address(self) -> str:
        """Of the evidence for the verdict."""
        if self.is_faulty:
            return addresses.of_cause(self.faults[0].example)
        if self.proof:
            return addresses.of_case(self.proof)
        return addresses.view(lane=addresses.route_id(self.client_route), at="cases")

    @property
    def broken(self) -> dict[str, str]:
        """The topics that have a harmful fault, each with the address of its worst."""
        broken: dict[str, str] = {}
        for fault in self.faults:
            if fault.severity != "harmless":
                broken.setdefault(topic_of(fault.example.case), addresses.of_cause(fault.example))
        return {topic: broken[topic] for topic in sorted(broken, key=topic_order)}

    @property
    def refused(self) -> tuple[str, ...]:
        """The optional features that the server refuses or declares absent."""
        return _refused_features(self.cases)

    @property
    def is_of_model_alone(self) -> bool:
        """Whether it is a route of an engine that only the table of models speaks of."""
        return all(map(is_for_parsers, self.cases))


def _best_proof_first(case: CaseResult) -> tuple[object, ...]:
    has_traffic = any(step.wire for step in case.steps)
    return not case.judged, not has_traffic, case.outcome != "passed", len(case.findings), len(case.features), case.id


def answers(run: Run, others: Iterable[Run] = ()) -> dict[ClientRoute, Answer]:
    """Runs of the same server among `others` tell the upstream of a route where this run does not."""
    cases: defaultdict[ClientRoute, list[CaseResult]] = defaultdict(list)
    for case in run.cases:
        cases[client_route_of(case)].append(case)

    upstreams = _Upstreams()
    upstreams.learn_from(run)
    for other in others:
        if other is not run and other.target.name == run.target.name:
            upstreams.learn_from(other)

    found = {}
    for card in scorecards(run):
        upstream = upstreams.of(card.client_route)
        if upstream == "engine" or (upstream is None and run.reach != "gateway"):
            upstream = OWN_MODEL
        own = cases[card.client_route]
        loops = list(filter(is_ordinary, own))
        replies_only = any(map(run.passed_by_replies_only, loops))
        found[card.client_route] = Answer(card, upstream, own, loops, faults_in(run, own), replies_only)
    return found


def main_answers(found: dict[ClientRoute, Answer]) -> list[Answer]:
    """Without the routes that had no case, or only those for parsers."""
    return [answer for answer in found.values() if not answer.is_of_model_alone]


class _Upstreams:
    """The protocols in which a server was seen to ask the mock model."""

    def __init__(self) -> None:
        self._by_protocol_and_route: defaultdict[tuple[str, str | None], Counter[str]] = defaultdict(Counter)
        self._by_route: defaultdict[str | None, set[str]] = defaultdict(set)

    def learn_from(self, run: Run) -> None:
        for case in run.cases:
            if case.upstream:
                self._by_protocol_and_route[case.protocol, case.route][case.upstream] += 1
                self._by_route[case.route].add(case.upstream)

    def of(self, client_route: ClientRoute) -> str | None:
        """The commonest for its protocol and route, or else the only one that other protocols had on its route."""
        if counts := self._by_protocol_and_route[client_route.protocol, client_route.route]:
            return counts.most_common(1)[0][0]
        on_route = list(self._by_route[client_route.route])
        return on_route[0] if len(on_route) == 1 else None


def _refused_features(cases: Sequence[CaseResult]) -> tuple[str, ...]:
    """In words. Whole features come first, and then single kinds such as `tool:web_search`."""
    refusals: Counter[str] = Counter()
    accepted: set[str] = set()
    for case in cases:
        if feature := refused_feature(case):
            refusals[feature] += 1
        if case.judged:
            accepted.update(case.features)

    listed = []
    for feature in sorted(refusals, key=lambda feature: (":" in feature, -refusals[feature])):
        category, _, name = feature.rpartition(":")
        words = f"the {name} {category}" if category else name.replace("-", " ")
        if feature in accepted:
            words += " (in part)"
        listed.append(words)
    return tuple(listed)
