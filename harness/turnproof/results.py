"""The results of a run. `records` turns them into JSON and back."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from turnproof import __version__
from turnproof.judge.catalogue import Level
from turnproof.judge.findings import Finding, Symptom
from turnproof.judge.gaps import Gap, Outcome
from turnproof.judge.rates import Rate
from turnproof.judge.verdict import Excused, Unchecked
from turnproof.wire import Party

FORMAT = 1

# How the target was reached: behind it the mock model, a real model, from cassettes, or in other tools' recordings.
# Or there was no server, and only a chat template was rendered.
Reach = Literal["gateway", "live", "replay", "recordings", "template"]

# What a cause does to a user, the worst first.
Impact = Literal["danger", "loop", "content", "rare", "lacking"]

# Why a case has no result: not chosen, heavy on a real model, in another shard, or the run ended before it.
Why = Literal["deselected", "heavy", "needs-mock", "shard", "unrun"]


@dataclass(frozen=True, slots=True)
class WireView:
    side: str  # "client", or "model" between the gateway and the mock; with "other-", of another conversation
    method: str
    url: str
    request_headers: Mapping[str, str]
    request: str
    status: int
    response: str
    ending: str
    content_type: str = ""  # of the response
    shortened: bool = False  # the request is not whole, so it cannot be sent again


@dataclass(frozen=True, slots=True)
class StepView:
    number: int
    parent: int | None
    sent: tuple[str, ...]
    got: tuple[str, ...]
    wire: tuple[WireView, ...] = ()
    reproduction: str = ""  # only in reports of earlier releases: a shell script that sends the case up to here


@dataclass(frozen=True, slots=True)
class RefusedTurn:
    """A turn of a recording that got an error."""

    turn: int
    status: int  # of HTTP; a success where the error came inside the reply
    message: str


@dataclass(frozen=True, slots=True)
class RefusalEvidence:
    """Who refused a turn of a recording, and the part of the request that is at fault."""

    turn: int
    lines: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RepeatedCall:
    """A call that the model of a recording made again and again, and that got the same result each time."""

    turn: int  # the last in which it was made or answered
    tool: str
    times: int
    evidence: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Packed:
    """The features of a combined case."""

    features: tuple[str, ...]
    whole: bool  # the case came to its end, so all of them were judged together


@dataclass(frozen=True, slots=True)
class PairsJudged:
    """How many of the valid pairs of features were judged on one protocol and route."""

    protocol: str
    route: str | None
    judged: int
    of: int


@dataclass(frozen=True, slots=True)
class Tally:
    """How the runs of one case went."""

    runs: int = 0
    outcomes: Mapping[str, int] = field(default_factory=dict)
    rules: Mapping[str, int] = field(default_factory=dict)  # in how many runs each was broken
    steered: Rate = field(default_factory=Rate)  # the turns with a call in which the model did not make it at once


@dataclass(frozen=True, slots=True)
class CaseResult:
    id: str
    protocol: str
    outcome: Outcome
    turns: int = 0  # the requests that the client sent
    findings: tuple[Finding, ...] = ()
    reason: str = ""  # why it was not judged, in words
    gap: Gap | None = None  # the same, for programs
    excused: tuple[Excused, ...] = ()
    unchecked: tuple[Unchecked, ...] = ()
    disturbed: bool = False  # a request met what may be an outage, so a finding's absence proves nothing
    known: bool = False  # all that fails it is listed as a known failure
    replayed: bool = False
    recorded: bool = False  # its cassette was written by this run
    title: str = ""
    file: str = ""
    built_in: bool = False
    route: str | None = None
    client: str | None = None  # a real one
    tags: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    input_tokens: int = 0
    output_tokens: int = 0
    rerun: str = ""
    steps: tuple[StepView, ...] = ()
    upstream: str | None = None  # the protocol in which the server asked the mock model
    tally: Tally | None = None  # with a real model, or with `--target-repeat`
    refusals: tuple[RefusedTurn, ...] = ()  # only of a recording; in a run, each is a finding, a gap or on purpose
    refusal_evidence: tuple[RefusalEvidence, ...] = ()  # for those of them whose cause the recording shows
    repeated: tuple[RepeatedCall, ...] = ()  # only of a recording
    # What a trigger may be made of: each condition of the case, with the first step that has it.
    conditions: Mapping[str, int] = field(default_factory=dict)
    parser: str | None = None  # of tool calls, where the mock is behind a model server's engine
    reasoning_parser: str | None = None
    family: str | None = None  # the title of the model family that the engine serves on its route
    parser_only: bool = False  # the route's chat template is borrowed or a stand-in
    packed: Packed | None = None

    @property
    def streams(self) -> bool:
        return "streaming" in self.features or "streamed" in self.conditions

    @property
    def judged(self) -> bool:
        return self.outcome in ("passed", "failed")

    def with_gap(self, gap: Gap | None) -> CaseResult:
        return replace(self, gap=gap, reason=gap.reason) if gap else self


@dataclass(frozen=True, slots=True)
class Control:
    """The reproducer without one condition of its trigger. It does not show the bug."""

    without: str
    scenario: str  # as YAML


@dataclass(frozen=True, slots=True)
class Reproducer:
    """The smallest conversation that was found to show a bug."""

    scenario: str  # as YAML
    case: CaseResult  # how it went; its first finding is the bug's
    controls: tuple[Control, ...] = ()
    odd_text: str = ""  # what a text has to be like, as in "an argument holds `]`"

    def traffic(self, side: str) -> list[WireView]:
        """The exchanges of all its steps with the client, or with the model."""
        exchanges = []
        for step in self.case.steps:
            exchanges += [wire for wire in step.wire if wire.side == side]
        return exchanges


@dataclass(frozen=True, slots=True)
class Pattern:
    """One symptom of a cause, with the conditions under which it shows."""

    rule: str
    subject: str
    change: str
    party: Party
    trigger: tuple[str, ...]
    inferred: bool = False

    @property
    def symptom(self) -> Symptom:
        return Symptom(self.rule, self.subject, self.change, self.party)


@dataclass(frozen=True, slots=True)
class Cause:
    """One bug: one thing for a maintainer to fix."""

    id: str
    title: str
    level: Level
    party: Party
    trigger: tuple[str, ...]
    cases: tuple[str, ...]
    impact: Impact = "rare"
    inferred: bool = False  # its trigger is not from experiments, but from which cases passed and failed
    component: str = ""  # the parser or the template that is at fault, in a model server
    patterns: tuple[Pattern, ...] = ()  # the first is the one that its title and its reproducer are of
    reproducer: Reproducer | None = None
    hidden: bool = False  # another cause keeps it from showing in its cases, and only an experiment met it


@dataclass(frozen=True, slots=True)
class Change:
    """A cause or a feature that has come or gone."""

    title: str
    level: Level | None = None  # None for a feature
    cause: str = ""
    cases: int = 0
    routes: tuple[str, ...] = ()
    note: str = ""
    evidence: tuple[str, ...] = ()
    rerun: str = ""


@dataclass(frozen=True, slots=True)
class Baseline:
    """What a run's list of known failures has, and the run no longer does. What is new follows from its findings."""

    fixed: tuple[Change, ...] = ()
    now_supported: tuple[Change, ...] = ()
    causes: tuple[str, ...] = ()  # the ids in the list
    written: bool = False  # the run brought the list up to date


@dataclass(frozen=True, slots=True)
class LeftOut:
    """A case without a result. It has what decides its profile, which it keeps from being conformant."""

    id: str
    protocol: str
    why: Why = "deselected"
    built_in: bool = False
    route: str | None = None
    tags: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    client: str | None = None


@dataclass(frozen=True, slots=True)
class Shard:
    numbers: tuple[int, ...]  # counted from 1; several once reports are merged
    of: int

    @property
    def missing(self) -> tuple[int, ...]:
        return tuple(number for number in range(1, self.of + 1) if number not in self.numbers)


@dataclass(frozen=True, slots=True)
class TargetInfo:
    name: str
    version: str | None = None
    url: str | None = None
    models: tuple[str, ...] = ()
    key_env: str | None = None  # the variable's name, never its value
    setup: str = ""  # how the server is installed, configured and started, for a bug report


@dataclass(frozen=True, slots=True)
class ClientInfo:
    name: str
    version: str | None = None


@dataclass(frozen=True, slots=True)
class Run:
    target: TargetInfo
    reach: Reach
    cases: tuple[CaseResult, ...]
    date: str = ""
    recorded: str | None = None  # when the cassettes of a replay were made
    command: str = ""
    turnproof: str = __version__
    suite: str | None = None  # a digest of the built-in scenarios
    shard: Shard | None = None
    strict: bool = False
    incomplete: str | None = None  # why the run ended before all its cases had run, or that the target crashed
    deselected: tuple[LeftOut, ...] = ()
    notes: tuple[str, ...] = ()
    clients: tuple[ClientInfo, ...] = ()  # the real ones that ran in place of turnproof's own
    causes: tuple[Cause, ...] = ()  # what to fix first comes first
    pairs: tuple[PairsJudged, ...] = ()
    baseline: Baseline | None = None  # if the run had a list of known failures

    @property
    def whole(self) -> bool:
        """Whether every case that was chosen, in any shard, had its turn."""
        return not (self.incomplete or (self.shard and self.shard.missing))

    @property
    def is_of_suite(self) -> bool:
        """Whether the suite ran against a server, so that there are verdicts on its profiles."""
        return self.reach not in ("recordings", "template")

    def passed_by_replies_only(self, case: CaseResult) -> bool:
        """Whether a case passed although no mock, rendered prompt or weighing showed what reached the model."""
        if case.outcome != "passed" or self.reach == "gateway" or case.upstream:
            return False
        if not case.unchecked:  # with a real model some rules always are, so this report does not tell
            return True
        return any("history.item-lost" in each.rules for each in case.unchecked)
