"""A turn script: all that the mock model has to know to play one turn."""

from __future__ import annotations

from dataclasses import dataclass, field

from turnproof.conversation import Item, Reply
from turnproof.protocols.base import Vendor
from turnproof.protocols.delivery import DEFAULT, Delivery
from turnproof.protocols.tool_servers import ToolServer
from turnproof.scenario.model import Turn, Upstream
from turnproof.scenario.syntax import CallSyntax
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.script import Script, scripted_reply


@dataclass(frozen=True, slots=True)
class TurnScript:
    marker: str  # of its case
    number: int
    script: Reply  # what the model says
    inputs: tuple[Item, ...] = ()  # they tell this turn from others of its case that are open at the same time
    concurrent: int = 1  # how many turns run together with this one, itself included
    delivery: Delivery = DEFAULT
    upstream: Upstream = Upstream()  # noqa: RUF009 - frozen
    lenient: bool = False  # the mock answers a history that the protocol's vendor would refuse
    vendor: Vendor | None = None  # whom the mock plays
    # The scenario's turn, for its tools, its tool servers and its passes.
    plan: Turn = Turn(0)  # noqa: RUF009 - frozen
    syntax: CallSyntax = field(default_factory=CallSyntax)  # how the model writes, where the mock is behind an engine

    def tool_server(self, label: str) -> ToolServer | None:
        return next((server for server in self.plan.servers if server.label == label), None)


def turn_script_of(
    script: Script, facts: TargetFacts, turn: Turn, inputs: tuple[Item, ...], concurrent: int
) -> TurnScript:
    return TurnScript(
        marker=script.marker,
        number=turn.number,
        script=scripted_reply(turn, script.marker),
        inputs=inputs,
        concurrent=concurrent,
        delivery=script.case.delivery,
        upstream=turn.upstream,
        lenient=script.case.scenario.mock == "lenient",
        vendor=facts.upstream_vendor,
        plan=turn,
        syntax=facts.syntax,
    )
