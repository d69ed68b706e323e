"""For each client route of a server: whether ordinary tool loops work, what is broken, and what is refused."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from turnproof.judge.catalogue import rules
from turnproof.report import addresses
from turnproof.report.causes import ShownCause, causes_in
from turnproof.report.client_routes import ClientRoute, client_route_of
from turnproof.report.lacking import is_refusal, refused_feature
from turnproof.report.profiles import is_ordinary
from turnproof.report.scorecards import Scorecard, scorecards
from turnproof.report.topics import topic_of, topic_order
from turnproof.report.wording import REPLIES_ONLY, why_unjudged
from turnproof.results import CaseResult, Run

State = Literal["works", "partly", "fails", "refused", "untested"]
STATES: dict[State, str] = {
    "works": "Every ordinary tool loop that was judged passes: plain, streamed and, where it is offered, chained.",
    "partly": "Only the simplest loops pass, or only in some modes, or loops finish with a fault such as wrong usage.",
    "fails": "Even the simplest loops lose or change something in every mode, or a real client does not finish.",
    "refused": "The server does not take this protocol here, or refuses something that the client sends.",
    "untested": "No ordinary tool loop was judged.",
}
OWN_MODEL = "own model"  # in place of an upstream, for a server that runs its model itself

_SIMPLEST_LOOPS = ("linear/three-turns[", "linear/two-rounds[", "loops/until-done[")
# A real client that breaks one of these rules has not finished its tool loop.
_UNFINISHED = {"client.failed", "client.answer-lost", "client.call-unanswered", "client.result-altered"}
_LOOPS_FAIL = "Tool loops fail"
_LOOPS_HAVE_FAULTS = "Tool loops finish, with faults"


@dataclass(frozen=True, slots=True)
class Answer:
    scorecard: Scorecard
    upstream: str | None  # None: the report does not tell
    state: State
    headline: str
    worst_cause: ShownCause | None  # in ordinary tool loops
    broken: dict[str, str]  # each topic with its address. Causes that fail the simplest loops count in none.
    refused: tuple[str, ...]  # optional features that the server refuses or declares absent
    reason: str = ""  # why nothing was judged
    replies_only: bool = False  # loops pass, and the history was not seen in some of them

    @property
    def client_route(self) -> ClientRoute:
        return self.scorecard.client_route

    @property
    def title(self) -> str:
        return self.client_route.with_upstream(None if self.upstream == OWN_MODEL else self.upstream)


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
        found[card.client_route] = _answer(run, card, upstream, cases[card.client_route])
    return found


def main_answers(found: dict[ClientRoute, Answer]) -> list[Answer]:
    """Without the routes that only the table of parsers speaks of."""
    return [answer for answer in found.values() if not answer.scorecard.only_parsers]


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


def _answer(run: Run, card: Scorecard, upstream: str | None, cases: Sequence[CaseResult]) -> Answer:
    has_real_client = bool(card.client_route.client)
    loops = list(filter(is_ordinary, cases))
    if has_real_client and not loops:
        loops = list(cases)
    judged = [case for case in loops if case.judged]
    simplest = judged if has_real_client else _simplest_of(judged)
    causes_in_simplest = _failing_causes(run, simplest)
    causes_in_loops = causes_in_simplest or _failing_causes(run, judged)

    state: State
    reason = ""
    if not judged:
        state, headline, reason = _without_judged_loops(loops)
    elif not causes_in_loops:
        state, headline = "works", "Tool loops work"
    elif has_real_client:
        state, headline = _state_of_real_client(judged)
    else:
        state, headline = _state_of_simplest_loops(simplest, causes_in_simplest)

    replies_only = state != "fails" and any(map(run.passed_by_replies_only, judged))
    if replies_only:
        headline += f" ({REPLIES_ONLY})"
    return Answer(
        scorecard=card,
        upstream=upstream,
        state=state,
        headline=headline,
        worst_cause=causes_in_loops[0] if causes_in_loops else None,
        broken=_broken_topics(run, cases, leave_out={cause.id for cause in causes_in_simplest}),
        refused=_refused_features(cases),
        reason=reason,
        replies_only=replies_only,
    )


def _simplest_of(loops: list[CaseResult]) -> list[CaseResult]:
    """All of them, if the run had none of the simplest scenarios."""
    return [case for case in loops if case.id.startswith(_SIMPLEST_LOOPS)] or loops


def _failing_causes(run: Run, cases: Iterable[CaseResult]) -> list[ShownCause]:
    return [cause for cause in causes_in(run, cases) if cause.plainest.finding.fails(strict=False)]


def _without_judged_loops(loops: Sequence[CaseResult]) -> tuple[State, str, str]:
    """The state, the headline and the reason."""
    for case in loops:
        if case.outcome == "unsupported" and is_refusal(case):
            return "refused", "Refused", why_unjudged(case)
    return "untested", "Not tested", why_unjudged(loops[0]) if loops else ""


def _state_of_real_client(judged: Sequence[CaseResult]) -> tuple[State, str]:
    for case in judged:
        if case.outcome != "failed":
            continue
        for finding in case.findings:
            if any(each.rule in _UNFINISHED for each in finding.with_consequences):
                return "fails", _LOOPS_FAIL
    return "partly", _LOOPS_HAVE_FAULTS


def _state_of_simplest_loops(simplest: Sequence[CaseResult], causes: Sequence[ShownCause]) -> tuple[State, str]:
    """Some ordinary loop fails. `causes` are those that the simplest loops have."""
    failed: list[CaseResult] = []
    for cause in causes:
        if not _does_little_harm(cause):
            failed += cause.cases
    failing_modes = set(map(_mode, failed))
    # A chained case is also streamed or not. If all failures are alike in that, chaining is not to blame.
    is_one_way_of_streaming = len({"streaming" in case.features for case in failed}) == 1
    if len(failing_modes) == 2 and is_one_way_of_streaming:
        failing_modes.discard("chained")

    if failing_modes == set(map(_mode, simplest)):
        return "fails", _LOOPS_FAIL
    if failing_modes:
        return "partly", f"{_LOOPS_FAIL} when {' or '.join(sorted(failing_modes, reverse=True))}"
    if causes:
        return "partly", _LOOPS_HAVE_FAULTS
    return "partly", "Simple tool loops work"


def _mode(case: CaseResult) -> str:
    if "chaining" in case.features:
        return "chained"
    return "streamed" if "streaming" in case.features else "not streamed"


def _does_little_harm(shown: ShownCause) -> bool:
    """Whether a tool loop goes on as it should in spite of this cause."""
    if shown.all_clients_cope:
        return True
    for pattern in shown.cause.patterns:
        rule = rules().get(pattern.rule)
        if rule and rule.harm != "record":
            return False
    return all(measure.effect == "copes" for measure in shown.measured)


def _broken_topics(run: Run, cases: Sequence[CaseResult], *, leave_out: set[str]) -> dict[str, str]:
    """A topic leads to its worst cause, or to a case of it where that cause's example is about another topic."""
    broken: dict[str, str] = {}
    for cause in _failing_causes(run, cases):
        if cause.id in leave_out:
            continue
        broken.setdefault(topic_of(cause.plainest.case), addresses.of_cause(cause.plainest))
        for occurrence in cause.occurrences:
            topic = topic_of(occurrence.case)
            if topic not in broken:
                broken[topic] = addresses.of_traffic(occurrence)
    return {topic: broken[topic] for topic in sorted(broken, key=topic_order)}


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
