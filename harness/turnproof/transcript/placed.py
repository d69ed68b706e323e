"""Reading the hops of a real client. It sends what it likes, and each of its requests was placed in a scenario."""

from __future__ import annotations

from dataclasses import replace

from turnproof.conversation import Unknown
from turnproof.protocols.base import Protocol
from turnproof.scenario.model import Expect, Turn, Upstream
from turnproof.transcript.attempts import HopGroup
from turnproof.transcript.facts import TargetFacts
from turnproof.transcript.flaws import own_refusal
from turnproof.transcript.histories import dereferenced
from turnproof.transcript.script import NO_TURN, Script
from turnproof.transcript.scripted import said_in
from turnproof.transcript.turns import Attempt, ObservedTurn
from turnproof.transcript.unscripted import UnscriptedReader


class PlacedReader(UnscriptedReader):
    """Turns are numbered as they came, retries too. The plan of each has the number of the scenario's turn."""

    def __init__(self, script: Script, facts: TargetFacts) -> None:
        super().__init__(facts.upstream_vendor)
        self.observed.exit = script.client.exit if script.client else None
        self._marker = script.marker
        self._plans = {turn.number: turn for turn in script.turns}

    def _add(self, group: HopGroup) -> None:
        if group.first.protocol and group.first.turn is None:
            self.observed.skipped["made on the side, such as for a title"] += 1
        else:
            super()._add(group)

    def _turn(self, protocol: Protocol, attempt: Attempt) -> ObservedTurn:
        items = dereferenced(attempt.request.items, self.observed.turns.values())
        attempt = replace(attempt, request=replace(attempt.request, items=items), control="mock")
        turn = super()._turn(protocol, attempt)
        plan = self._plans.get(attempt.hop.turn or NO_TURN, Turn(NO_TURN))
        if plan.upstream.fails and any(asked.reply.finished for asked in attempt.model_requests):
            plan = replace(plan, upstream=Upstream())  # the model failed only the first time
        said = said_in(plan, attempt, self._marker)
        # A server may refuse what the client's vendor would, and the kinds that the client brought along.
        is_invalid = own_refusal(turn) is not None
        brought = (replace(item, spelt_in=protocol.name) for item in turn.inputs if isinstance(item, Unknown))
        plan = replace(
            plan,
            inputs=(*plan.inputs, *brought),
            tools=attempt.request.tools,
            options=attempt.request.options,
            raw={protocol.name: attempt.hop.body},
            expect=Expect(rejected="optional" if is_invalid else False),
        )
        return replace(turn, plan=plan, said=said, flaw=turn.flaw or ("request" if is_invalid else None))
