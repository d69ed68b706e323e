"""For one protocol and route of a server: whether ordinary tool loops work, what is broken, and what is refused."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from turnproof.judge.catalogue import rules
from turnproof.report import addresses
from turnproof.report.causes import ShownCause, causes_in
from turnproof.report.lacking import is_refusal
from turnproof.report.parsers import says_more
from turnproof.report.profiles import Lane, LaneKey, is_ordinary, lane_of, lanes
from turnproof.report.topics import need_for, topic_of
from turnproof.report.wording import REPLIES_ONLY, protocol_title, why_unjudged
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
_SIMPLEST = ("linear/three-turns[", "linear/two-rounds[", "loops/until-done[")
_UNFINISHED = {"client.failed", "client.answer-lost", "client.call-unanswered", "client.result-altered"}
_WITH_FAULTS = "Tool loops finish, with faults"


@dataclass(frozen=True, slots=True)
class Answer:
    lane: Lane
    upstream: str | None  # None: the report does not tell
    state: State
    headline: str
    first: ShownCause | None  # the worst cause in ordinary tool loops
    broken: dict[str, str]  # each topic with its address. Causes that fail the simplest loops count in none.
    refused: tuple[str, ...]  # optional features that the server refuses or declares absent
    reason: str = ""  # why nothing was judged
    replies_only: bool = False  # loops pass, and the history was not seen in some of them

    @property
    def way(self) -> str:
        """As in `Responses to Chat Completions (route bridge)`."""
        lane, upstream = self.lane, self.upstream
        start = (f"{lane.client} on " if lane.client else "") + protocol_title(lane.protocol)
        end = f" to {protocol_title(upstream)}" if upstream and upstream != OWN_MODEL else ""
        return start + end + (f" (route {lane.route})" if lane.route else "")


def answers(run: Run, others: Iterable[Run] = ()) -> dict[LaneKey, Answer]:
    """`others` may be runs of the same server, which tell the upstream of a route where this one does not."""
    by_lane: dict[LaneKey, list[CaseResult]] = {}
    for case in run.cases:
        by_lane.setdefault(lane_of(case), []).append(case)
    of_server = [run, *(other for other in others if other.target.name == run.target.name and other is not run)]
    upstreams = _upstreams(case for each in of_server for case in each.cases)
    found = {}
    for lane in lanes(run):
        told = upstreams.get((lane.protocol, lane.route)) or upstreams.get((None, lane.route))
        upstream = OWN_MODEL if told == "engine" or (told is None and run.reach != "gateway") else told
        found[lane.key] = _answer(run, lane, upstream, by_lane.get(lane.key, []))
    return found


def main_answers(found: dict[LaneKey, Answer]) -> list[Answer]:
    """Without the routes that only the table of parsers speaks of."""
    return [answer for answer in found.values() if says_more(answer.lane)]


def _upstreams(cases: Iterable[CaseResult]) -> dict[tuple[str | None, str | None], str]:
    """The commonest upstream of each protocol and route. Under the protocol None is a route's only upstream."""
    seen: defaultdict[tuple[str | None, str | None], Counter[str]] = defaultdict(Counter)
    for case in cases:
        if case.upstream:
            seen[case.protocol, case.route][case.upstream] += 1
            seen[None, case.route][case.upstream] += 1
    upstreams = {}
    for (protocol, route), counts in seen.items():
        if protocol or len(counts) == 1:
            upstreams[protocol, route] = counts.most_common(1)[0][0]
    return upstreams


def _answer(run: Run, lane: Lane, upstream: str | None, cases: Sequence[CaseResult]) -> Answer:
    ordinary = list(filter(is_ordinary, cases)) or (list(cases) if lane.client else [])
    judged = [case for case in ordinary if case.judged]
    simplest = [case for case in judged if lane.client or case.id.startswith(_SIMPLEST)] or judged
    in_simplest = _musts(run, simplest)
    in_loops = in_simplest or _musts(run, judged)
    unsupported = [case for case in ordinary if case.outcome == "unsupported" and is_refusal(case)]
    state: State
    if not judged:
        state, headline = ("refused", "Refused") if unsupported else ("untested", "Not tested")
    elif not in_loops:
        state, headline = "works", "Tool loops work"
    else:
        state, headline = _of_real_client(judged) if lane.client else _of_protocol(simplest, in_simplest)
    replies_only = state != "fails" and any(map(run.passed_by_replies_only, judged))
    if replies_only:
        headline += f" ({REPLIES_ONLY})"
    return Answer(
        lane,
        upstream,
        state,
        headline,
        in_loops[0] if in_loops else None,
        _broken(run, cases, {cause.id for cause in in_simplest}),
        tuple(_refused(cases)),
        "" if judged else next(map(why_unjudged, unsupported or ordinary), ""),
        replies_only,
    )


def _musts(run: Run, cases: Iterable[CaseResult]) -> list[ShownCause]:
    return [cause for cause in causes_in(run, cases) if cause.occurrences[0].finding.fails(strict=False)]


def _broken(run: Run, cases: Sequence[CaseResult], told_already: set[str]) -> dict[str, str]:
    """A topic leads to its worst cause, or to a case of it where that cause's example is about another topic."""
    broken: dict[str, str] = {}
    for cause in (cause for cause in _musts(run, cases) if cause.id not in told_already):
        broken.setdefault(topic_of(cause.occurrences[0].case), addresses.of_cause(cause.occurrences[0]))
        for occurrence in cause.occurrences:
            if (topic := topic_of(occurrence.case)) not in broken:
                broken[topic] = addresses.of_traffic(occurrence)
    return dict(sorted(broken.items(), key=lambda entry: need_for(entry[0])))


def _refused(cases: Sequence[CaseResult]) -> Iterator[str]:
    """Whole features first, and then single kinds of tools, items and options."""
    features = Counter(case.gap.feature for case in cases if case.gap and case.gap.feature and is_refusal(case))
    taken = {feature for case in cases if case.judged for feature in case.features}
    for feature in sorted(features, key=lambda feature: (":" in feature, -features[feature])):
        sort, _, name = feature.rpartition(":")
        words = f"the {name} {sort}" if sort else name.replace("-", " ")
        yield words + " (in part)" * (feature in taken)


def _mode(case: CaseResult) -> str:
    return "chained" if "chaining" in case.features else "streamed" if "streaming" in case.features else "not streamed"


def _of_protocol(simplest: Sequence[CaseResult], found: Sequence[ShownCause]) -> tuple[State, str]:
    failed = [case for cause in found if not _does_little_harm(cause) for case in cause.cases]
    modes = set(map(_mode, failed))
    if "chained" in modes and len(modes) == 2 and len({"streaming" in case.features for case in failed}) == 1:
        modes.remove("chained")  # a chained case is streamed or not, too
    if modes == set(map(_mode, simplest)):
        return "fails", "Tool loops fail"
    if modes:
        return "partly", f"Tool loops fail when {' or '.join(sorted(modes, reverse=True))}"
    return "partly", _WITH_FAULTS if found else "Simple tool loops work"


def _does_little_harm(cause: ShownCause) -> bool:
    """Whether a tool loop goes on as it should in spite of it."""
    known = (rules()[pattern.rule] for pattern in cause.cause.patterns if pattern.rule in rules())
    is_beside_conversation = all(rule.harm == "record" for rule in known)
    return cause.all_clients_cope or (is_beside_conversation and all(each.effect == "copes" for each in cause.measured))


def _of_real_client(judged: Sequence[CaseResult]) -> tuple[State, str]:
    failed = [case for case in judged if case.outcome == "failed"]
    broken = {each.rule for case in failed for found in case.findings for each in (found, *found.consequences)}
    return ("fails", "Tool loops fail") if broken & _UNFINISHED else ("partly", _WITH_FAULTS)
