"""Target facts: all that shapes the requests to one route of a target in one protocol.

They are the target file's settings together with what probing found. A cassette holds those that it was
recorded with, so a replay needs neither.
"""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, fields
from typing import Literal

from turnproof.jsonio import Object
from turnproof.protocols.base import Vendor
from turnproof.records import from_json, to_json
from turnproof.scenario.syntax import CallSyntax


@dataclass(frozen=True, slots=True)
class Design:
    """A change that a server makes on purpose. An entry of `by_design` in a target file."""

    does: str  # it goes on from "By design, the server"
    source: str  # where the server documents it
    rule: str
    saying: tuple[str, ...]  # words by which its findings are known


@dataclass(frozen=True, slots=True)
class TargetFacts:
    model: str
    mocked: bool
    restartable: bool = False
    body: Object = field(default_factory=dict)
    flavour: str | None = None
    system_prompt: str | bool = False
    upstream_vendor: Vendor | None = None
    repairs_history: bool = False
    by_design: tuple[Design, ...] = ()
    engine: bool = False  # the mock is behind the engine of a model server, and writes in `syntax`
    # For a real model.
    reasoning_body: Object = field(default_factory=dict)
    max_output_tokens: int | None = None
    force_field: str | None = None
    syntax: CallSyntax = field(default_factory=CallSyntax)  # how the server's tool parser wants calls written
    prompt_body: Object = field(default_factory=dict)
    prompt_path: list[str | int] = field(default_factory=list)
    prompt_route: str = ""  # where a turn's body is posted for its prompt, if the reply does not hold that
    # What probing found.
    padding_tokens: int | None = None  # what one padding adds to the input; None where turns are not weighed
    absent: str | None = None  # why the protocol is taken not to be served
    broken: str | None = None  # why not even the plainest turn works
    tools_need_no_reasoning: bool = False  # it refuses tools unless the reasoning effort is `none`
    markup: Object = field(default_factory=dict)  # of the model behind an engine; see `scenario/markup.py`
    socket_wants_model: bool = False
    storage: Literal["on", "off", "refused"] = "on"
    storage_error: str = ""

    def to_json(self) -> Object:
        values = asdict(self) | {"syntax": self.syntax.to_json(), "by_design": to_json(self.by_design)}
        given = {name: value for name, value in values.items() if value not in (None, {}, [], "")}
        if not self.engine:
            del given["engine"]
        return given

    @classmethod
    def from_json(cls, data: Object) -> TargetFacts:
        values = {known.name: data[known.name] for known in fields(cls) if known.name in data}
        values["syntax"] = CallSyntax.from_json(data.get("syntax") or {})
        values["by_design"] = tuple(from_json(Design, entry) for entry in data.get("by_design", ()))
        return cls(**values)
