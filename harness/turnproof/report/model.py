"""The results of a run, and their JSON form."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import Literal

from turnproof import __version__
from turnproof.jsonio import Json, Object
from turnproof.judge.findings import Finding
from turnproof.judge.verdict import Outcome

FORMAT = 1

# How the target was reached: behind it the mock model, a real model, from cassettes, or in other tools' recordings.
Reach = Literal["gateway", "live", "replay", "recordings"]


@dataclass(frozen=True, slots=True)
class WireView:
    side: str  # "client", or "model" between the gateway and the mock
    method: str
    url: str
    request_headers: Mapping[str, str]
    request: str
    status: int
    response: str
    ending: str


@dataclass(frozen=True, slots=True)
class StepView:
    number: int
    parent: int | None
    sent: tuple[str, ...]
    got: tuple[str, ...]
    wire: tuple[WireView, ...] = ()


@dataclass(frozen=True, slots=True)
class CaseResult:
    id: str
    protocol: str
    outcome: Outcome
    turns: int = 0  # the requests that the client sent
    findings: tuple[Finding, ...] = ()
    reason: str = ""
    known: bool = False  # all that fails it is listed as a known failure
    replayed: bool = False
    title: str = ""
    file: str = ""
    built_in: bool = False
    route: str | None = None
    tags: tuple[str, ...] = ()
    features: tuple[str, ...] = ()
    input_tokens: int = 0
    output_tokens: int = 0
    rerun: str = ""
    steps: tuple[StepView, ...] = ()

    @property
    def judged(self) -> bool:
        return self.outcome in ("passed", "failed")


@dataclass(frozen=True, slots=True)
class TargetInfo:
    name: str
    version: str | None = None
    url: str | None = None
    models: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Run:
    target: TargetInfo
    reach: Reach
    cases: tuple[CaseResult, ...]
    date: str = ""
    recorded: str | None = None  # when the cassettes of a replay were made
    command: str = ""
    turnproof: str = __version__
    strict: bool = False
    incomplete: str | None = None  # why the run ended before all its cases had run
    deselected: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def to_json(value: object) -> Json:
    if is_dataclass(value):
        return {part.name: to_json(getattr(value, part.name)) for part in fields(value)}
    return [to_json(entry) for entry in value] if isinstance(value, tuple) else value


def case_from_json(data: Object) -> CaseResult:
    steps = [{**step, "wire": [WireView(**view) for view in step["wire"]]} for step in data["steps"]]
    nested = {
        "findings": [Finding(**_frozen(finding)) for finding in data["findings"]],
        "steps": [StepView(**_frozen(step)) for step in steps],
    }
    return CaseResult(**_frozen({**data, **nested}))


def _frozen(data: Object) -> Object:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in data.items()}
