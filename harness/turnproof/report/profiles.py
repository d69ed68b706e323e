"""Profiles: the cases in groups that a client can build on, with a verdict for each protocol and route."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, get_args

from turnproof import protocols
from turnproof.report.wording import REPLIES_ONLY, protocol_title
from turnproof.results import CaseResult, LeftOut, Run

Verdict = Literal["conformant", "partial", "failing", "not tested"]
VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
LaneKey = tuple[str, str | None, str | None]  # the protocol, the route and the real client


@dataclass(frozen=True, slots=True)
class Profile:
    id: str
    title: str
    about: str
    tag: str | None = None
    feature: str | None = None


# A built-in case counts in one profile: the last here whose tag or feature it has. So a server that stores nothing can
# still be conformant in streaming, and a feature at the end of the table counts in no other profile.
PROFILES = (
    Profile("core", "Core tool calling", "Calls and results over many turns, with the history resent."),
    Profile("streaming", "Streaming", "The core conversations, streamed.", feature="streaming"),
    Profile("chaining", "Chaining", "The core conversations, with the history kept by the server.", feature="chaining"),
    Profile("state", "Stored state", "Fetching, listing, deleting and not storing replies.", tag="state"),
    Profile("errors", "Errors", "Wrong requests are refused, and the model's failures are told.", tag="errors"),
    Profile("extended", "Extended", "Tool choice, other kinds of tool, reasoning and options.", tag="extended"),
    Profile("delivery", "Delivery", "Replies that the model's server cuts or frames in other ways.", tag="delivery"),
    Profile("kinds", "Kinds", "Every kind of tool, item and option that the vendor defines.", tag="kinds"),
    Profile("agents", "Agents", "Traffic as SDKs and coding agents write it.", tag="agents"),
    Profile(
        "parsers", "Parsers", "What a model may write, through a model server's parsers and template.", tag="parsers"
    ),
    Profile("heavy", "Heavy", "Long chains, many branches, large values and images.", tag="heavy"),
    Profile("mcp", "MCP", "Tools that the server runs on an MCP server.", feature="mcp"),
    Profile("conversations", "Conversations", "History kept in a conversation object.", feature="conversations"),
    Profile("compaction", "Compaction", "A conversation goes on after it is compacted.", feature="compaction"),
    Profile("websocket", "WebSocket", "Turns over one WebSocket connection.", feature="websocket"),
)
OWN = Profile("own", "Own scenarios", "Cases that are not of the built-in suite. They count in no other profile.")

# Why a case was not judged, in words that follow a number.
_LEFT_OUT = {"deselected": "deselected", "heavy": "left out", "shard": "in another shard", "unrun": "not run"}
_UNSUPPORTED = {
    "needs-mock": "needing a mock",
    "no-route": "lacking a route",
    "declared": "declared absent",
    "refused": "refused",
    "storage-off": "with storage off",
    "needs-restart": "needing a restart",
}


@dataclass(frozen=True, slots=True)
class Grade:
    profile: Profile
    passed: int
    failed: int  # known failures too
    gaps: Mapping[str, int]  # the cases that were not judged, by why
    replies_only: bool = False  # none failed, and a case passed whose history was not seen

    @property
    def total(self) -> int:
        return self.passed + self.failed + sum(self.gaps.values())

    @property
    def verdict(self) -> Verdict:
        if self.failed:
            return "failing"
        if not self.passed:
            return "not tested"
        return "partial" if self.gaps else "conformant"

    @property
    def verdict_in_words(self) -> str:
        return f"{self.verdict} ({REPLIES_ONLY})" if self.replies_only else self.verdict

    @property
    def in_short(self) -> str:
        if self.verdict == "not tested":
            return self.verdict
        if self.failed:
            return f"{self.failed} of {self.total} fail"
        passes = f"{self.passed} of {self.total} pass"
        return f"{passes} ({REPLIES_ONLY})" if self.replies_only else passes

    @property
    def detail(self) -> str:
        judged = [f"{self.passed} of {self.total} passed"] if self.passed or self.failed else []
        rest = {"failed": self.failed, **self.gaps}
        return ", ".join([*judged, *(f"{number} {why}" for why, number in rest.items() if number)])


@dataclass(frozen=True, slots=True)
class Lane:
    """One protocol on one route, with turnproof's own client or with one real client."""

    protocol: str
    route: str | None
    grades: tuple[Grade, ...]  # of the profiles that it has cases of
    client: str | None = None

    @property
    def key(self) -> LaneKey:
        return self.protocol, self.route, self.client

    @property
    def title(self) -> str:
        return f"{self.client} on {self.way}" if self.client else self.way

    @property
    def way(self) -> str:
        return protocol_title(self.protocol) + (f" via {self.route}" if self.route else "")

    @property
    def tested(self) -> bool:
        return any(grade.verdict != "not tested" for grade in self.grades)

    def grade(self, profile: Profile) -> Grade | None:
        return next((grade for grade in self.grades if grade.profile == profile), None)


def profile_of(case: CaseResult | LeftOut) -> Profile:
    return _profile_for(case.tags, case.features) if case.built_in else OWN


@cache
def _profile_for(tags: tuple[str, ...], features: tuple[str, ...]) -> Profile:
    return next((p for p in reversed(PROFILES) if p.tag in tags or p.feature in features), PROFILES[0])


def is_ordinary(case: CaseResult | LeftOut) -> bool:
    """Whether it is a tool loop that asks for nothing optional, but for streaming and chaining."""
    return profile_of(case) in PROFILES[:3]


def lane_of(case: CaseResult | LeftOut) -> LaneKey:
    return case.protocol, case.route, case.client


def lanes(run: Run) -> list[Lane]:
    """The verdicts of a run. Recordings are no run of the suite, and have none."""
    if run.reach == "recordings":
        return []
    by_lane: dict[LaneKey, dict[Profile, list[CaseResult | LeftOut]]] = {}
    everything: tuple[CaseResult | LeftOut, ...] = (*run.cases, *run.deselected)
    for case in everything:
        by_lane.setdefault(lane_of(case), {}).setdefault(profile_of(case), []).append(case)
    found = []
    for (protocol, route, client), cases in by_lane.items():
        grades = [_grade(run, profile, cases[profile]) for profile in (*PROFILES, OWN) if profile in cases]
        found.append(Lane(protocol, route, tuple(grades), client))
    order = {name: place for place, name in enumerate(protocols.NAMES)}
    return sorted(
        found,
        key=lambda lane: (lane.client or "", order.get(lane.protocol, len(order)), lane.protocol, lane.route or ""),
    )


def columns(shown: Iterable[Lane]) -> list[Profile]:
    """The profiles that any of these lanes has."""
    used = {grade.profile for lane in shown for grade in lane.grades}
    return [profile for profile in (*PROFILES, OWN) if profile in used]


def is_one_suite(runs: Iterable[Run]) -> bool:
    """Real clients and parsers have scenarios of their own, and so another version."""
    versions = {((bool(run.clients), any("parsers" in case.tags for case in run.cases)), run.suite) for run in runs}
    return len(versions) == len(dict(versions))


def _built_in_grades(run: Run) -> list[Grade]:
    return [grade for lane in lanes(run) for grade in lane.grades if grade.profile != OWN]


def tally(run: Run) -> Counter[Verdict]:
    """How many of the built-in suite's profiles have each verdict."""
    return Counter(grade.verdict for grade in _built_in_grades(run))


def replies_only_note(run: Run) -> str:
    """What follows the number of conformant profiles, where the history was not seen in all of them."""
    conformant = [grade for grade in _built_in_grades(run) if grade.verdict == "conformant"]
    unseen = sum(grade.replies_only for grade in conformant)
    if not unseen:
        return ""
    return f" ({REPLIES_ONLY})" if unseen == len(conformant) else f" ({unseen} by {REPLIES_ONLY})"


def tally_line(run: Run) -> str:
    verdicts = tally(run)
    if verdicts.total() == verdicts["not tested"]:
        return "No profile of the built-in suite was tested."
    conformant = f"{verdicts['conformant']} of {verdicts.total()} profiles conformant{replies_only_note(run)}"
    rest = [f"{verdicts[verdict]} {verdict}" for verdict in VERDICTS[1:] if verdicts[verdict]]
    return ", ".join([conformant, *rest]) + "."


def _fate(case: CaseResult | LeftOut) -> str:
    if isinstance(case, LeftOut):
        return _LEFT_OUT[case.why]
    if case.outcome == "unsupported":
        return _UNSUPPORTED.get(case.gap.code if case.gap else "", "unsupported")
    return "with an error" if case.outcome == "error" else case.outcome


def _grade(run: Run, profile: Profile, cases: Sequence[CaseResult | LeftOut]) -> Grade:
    fates = Counter(map(_fate, cases))
    passed, failed = fates.pop("passed", 0), fates.pop("failed", 0)
    gaps = dict(sorted(fates.items(), key=lambda gap: (-gap[1], gap[0])))
    has_unseen = any(run.passed_by_replies_only(case) for case in cases if isinstance(case, CaseResult))
    return Grade(profile, passed, failed, gaps, replies_only=has_unseen and not failed)
